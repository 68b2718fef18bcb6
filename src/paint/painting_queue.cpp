#include "paint/painting_queue.hpp"

#include <utility>

#include "jobs/packing.hpp"
#include "jobs/share_out.hpp"

namespace bastide::paint {
namespace {

/// A larger tile is not worth the memory of a second, plain picture.
constexpr int largest_kept_plain = 500;  // the closest zoom at 1920x1080

/// Painting a tile takes over twice its memory, so few large ones are ordered at once, however many cores there are.
constexpr int most_large_pixels_ordered = 1'200'000;

int large_pixels_of(const Subject& subject) {
    return subject.tile() != nullptr && subject.width > largest_kept_plain ? subject.width * subject.height : 0;
}

/// Its pixels come last.
void pack(jobs::Packer& packer, const Painting& painting) {
    const Image& image = *painting.image;
    packer.add(painting.width).add(painting.height).add(painting.inked);
    packer.add_all(std::span<const std::uint32_t>(image.colours(0), std::size_t{1} * image.width() * image.height()));
}

jobs::Bytes packed(const Painting& painting) {
    jobs::Packer packer;
    pack(packer, painting);
    return packer.bytes();
}

/// The pixels stay where they are: a frame that copied them would wait for the system to map each new page.
Painting unpacked(jobs::Bytes bytes) {
    struct Held {
        jobs::Bytes bytes;
        Image image;
    };
    const auto held = std::make_shared<Held>();
    held->bytes = std::move(bytes);
    jobs::Unpacker unpacker(held->bytes);
    Painting painting{{held, &held->image}, unpacker.take<int>(), unpacker.take<int>(), unpacker.take<PixelRect>()};
    const std::size_t start = held->bytes.size() - unpacker.take<std::size_t>() * sizeof(std::uint32_t);
    held->image =
        Image(painting.inked.width, painting.inked.height, held->bytes.data() + start, painting.inked.width * 4);
    return painting;
}

jobs::Bytes question_of(const Subject& subject, const std::optional<Painting>& unwashed) {
    jobs::Packer packer;
    const auto* piece = std::get_if<OutlinePiece>(&subject.motif);
    const auto* cut = std::get_if<LineArt>(&subject.motif);
    packer.add(subject.width).add(subject.height).add(subject.scale).add(piece != nullptr).add(cut != nullptr);
    if (piece != nullptr)
        packer.add_all(piece->parts).add(piece->rim).add(piece->wash);
    else
        packer.add(cut != nullptr ? cut->picture : std::get<art::Picture>(subject.motif));
    if (unwashed) pack(packer, *unwashed);
    return packer.bytes();
}

Subject subject_in(jobs::Unpacker& unpacker) {
    Subject subject{{}, unpacker.take<int>(), unpacker.take<int>(), unpacker.take<float>()};
    const bool is_piece = unpacker.take<bool>();
    const bool is_line_art = unpacker.take<bool>();
    if (is_piece)
        subject.motif =
            OutlinePiece{unpacker.take_all<OutlinePiece::Part>(), unpacker.take<Rgba>(), unpacker.take<Rgba>()};
    else if (is_line_art)
        subject.motif = LineArt{unpacker.take<art::Picture>()};
    else
        subject.motif = unpacker.take<art::Picture>();
    return subject;
}

/// A washed tile's plain picture is reported ahead of it, if that was painted too: its washes change far more often.
jobs::Bytes paint_job(std::string_view question, const jobs::Context& context) {
    jobs::Unpacker unpacker(question);
    const Subject subject = subject_in(unpacker);
    if (!unpacker.is_done()) return packed(washed(unpacked(jobs::Bytes(unpacker.rest())), *subject.tile()));
    const std::optional<Subject> plain = subject.unwashed();
    if (!plain || !context.report || subject.width > largest_kept_plain) return packed(painting_of(subject));
    const Painting unwashed = painting_of(*plain);
    context.report(packed(unwashed));
    return packed(washed(unwashed, *subject.tile()));
}

}  // namespace

PaintingQueue::PaintingQueue(std::function<void()> wake)
    : wake_(std::move(wake)), queue_(jobs::spare_processors(), [this] { wake_if_wanted(); }) {}

void PaintingQueue::wake_if_wanted() {
    if (wants_wake_.exchange(false)) wake_();
}

void PaintingQueue::order(const Orders& orders) {
    if (!wake_) return paint_now(orders);
    // One that has become awaited is ordered again, for its earlier turn.
    std::erase_if(placed_, [&](const auto& placed) {
        const auto wanted = orders.find(placed.first);
        const bool stands = wanted != orders.end() && wanted->second.is_awaited == placed.second.is_awaited;
        return !stands && queue_.withdraw(placed.second.job);
    });
    std::multimap<double, const Orders::value_type*> by_turn;
    for (const auto& order : orders)
        if (!placed_.contains(order.first)) by_turn.emplace(order.second.turn, &order);
    int large_pixels = 0;
    for (const auto& [subject, placed] : placed_) large_pixels += large_pixels_of(subject);
    for (const auto& [turn, order] : by_turn) {
        const int more = large_pixels_of(order->first);
        if (more > 0 && large_pixels >= most_large_pixels_ordered) continue;  // until an answer brings another frame
        large_pixels += more;
        placed_[order->first] = {queue_.start(paint_job, question_of(order->first, order->second.unwashed), turn),
                                 order->second.is_awaited};
    }

    wants_wake_ = std::ranges::any_of(orders, [](const auto& order) { return order.second.is_awaited; });
    if (queue_.has_answers()) wake_if_wanted();  // It came while the frame that asks for it was being drawn.
}

void PaintingQueue::paint_now(const Orders& orders) {
    std::vector<jobs::Bytes> bytes;
    bytes.reserve(orders.size());
    for (const auto& [subject, order] : orders) bytes.push_back(question_of(subject, order.unwashed));
    jobs::share_out(bytes.size(), jobs::spare_processors() + 1,
                    [&](std::size_t, std::size_t task) { bytes[task] = paint_job(bytes[task], {}); });
    for (auto answer = bytes.begin(); const auto& [subject, order] : orders)
        finished_.push_back({subject, unpacked(std::move(*answer++))});
}

bool PaintingQueue::withdraw(const Subject& subject) {
    const auto placed = placed_.find(subject);
    if (placed == placed_.end()) return true;
    if (!queue_.withdraw(placed->second.job)) return false;
    placed_.erase(placed);
    return true;
}

std::vector<PaintingQueue::Finished> PaintingQueue::collect() {
    for (jobs::Answer& answer : queue_.take_answers()) {
        const auto placed = std::ranges::find(placed_, answer.job, [](const auto& each) { return each.second.job; });
        const Subject& subject = placed->first;
        finished_.push_back({answer.is_last ? subject : *subject.unwashed(), unpacked(std::move(answer.bytes))});
        if (answer.is_last) placed_.erase(placed);
    }
    return std::exchange(finished_, {});
}

}  // namespace bastide::paint
