#include "paint/painting_cache.hpp"

#include <cmath>
#include <limits>
#include <utility>

namespace bastide::paint {
namespace {

// A frame can't be shown while it lacks a tile, so for this long it paints such tiles itself, at no more than this
// size.
constexpr auto time_for_tiles = std::chrono::milliseconds(30);
constexpr int largest_first_likeness = 160;

// Turns in the queue: by urgency, then what has no likeness at all, then from the middle outwards.
constexpr double turns_an_urgency = 1e6;
constexpr double turns_for_a_likeness = 1e5;
constexpr double turn_of_the_unseen = 1e8;

const art::SurfacePicture* surface_of(const Subject& subject) {
    return std::get_if<art::SurfacePicture>(std::get_if<art::Picture>(&subject.motif));
}

/// Figures, badges and icons of ordinary size take less time to paint than anyone could miss them for.
bool is_quick(const Subject& subject) {
    const art::SurfacePicture* surface = surface_of(subject);
    return std::holds_alternative<art::Picture>(subject.motif) && subject.tile() == nullptr &&
           (surface == nullptr || *surface == art::SurfacePicture::flourish) &&
           subject.width * subject.height <= 512 * 512;
}

/// Larger pictures than these are stretched from smaller ones.
Subject within_limits(Subject subject) {
    const int limit = surface_of(subject) != nullptr ? 8192 : 2048;
    if (subject.tile() != nullptr) subject.width = subject.height = std::max(subject.width, subject.height);
    const double excess = static_cast<double>(std::max(subject.width, subject.height)) / limit;
    if (excess <= 1) return subject;
    subject.width = std::max(1, whole(subject.width / excess));
    subject.height = std::max(1, whole(subject.height / excess));
    return subject;
}

/// The next size up, or down, in steps of half an octave, so that a zoom asks for few sizes.
Subject at_step_size(Subject subject, bool sparing) {
    const double step = std::exp2(std::ceil(2 * std::log2(subject.width)) / 2 - (sparing ? 0.5 : 0)) / subject.width;
    subject.width = whole(subject.width * step);
    subject.height = whole(subject.height * step);
    return within_limits(std::move(subject));
}

bool will_do_in_passing(const Subject& likeness, const Subject& wanted, bool sparing) {
    return likeness.motif == wanted.motif && 2 * likeness.width >= wanted.width &&
           likeness.width <= (sparing ? 1.2 : 3) * wanted.width;
}

/// Whether one may stand in for the other: any two pictures of a design in one rotation, or one motif in two sizes.
bool are_akin(const Subject& one, const Subject& other) {
    if (one.tile() == nullptr || other.tile() == nullptr) return one.motif == other.motif;
    return one.tile()->design == other.tile()->design && one.tile()->rotation == other.tile()->rotation;
}

double unlikeness(const Subject& likeness, const Subject& wanted) {
    const double across = std::log2(static_cast<double>(likeness.width) / wanted.width);
    const double down = std::log2(static_cast<double>(likeness.height) / wanted.height);
    const bool is_parchment = surface_of(wanted) != nullptr && *surface_of(wanted) == art::SurfacePicture::parchment;
    if (is_parchment && std::max(std::abs(across), std::abs(down)) > 0.3) {
        return std::numeric_limits<double>::infinity();  // Its ruled border would be out of place.
    }
    // Enlarging blurs more than shrinking does.
    double total = std::abs(across - down) + (across < 0 ? -across : across / 2);
    if (wanted.tile() != nullptr) {
        if (likeness.tile()->washes != wanted.tile()->washes) total += 2;
        if (likeness.tile()->copy != wanted.tile()->copy) total += 3;
    }
    return total;
}

}  // namespace

void PaintingCache::begin_frame() {
    for (PaintingQueue::Finished& finished : queue_.collect())
        paintings_.add(finished.subject, std::move(finished.painting));
    time_on_tiles_ = {};
    has_holes_ = false;
    is_final_ = true;
}

const Painting* PaintingCache::show(Subject subject, Want want) {
    subject = within_limits(std::move(subject));
    if (const Painting* exact = paintings_.find(subject)) return exact;

    const Subject* likeness = most_like(subject);
    if (is_quick(subject) && (likeness == nullptr || (!want.passing && surface_of(subject) != nullptr))) {
        return &paintings_.find_or_make(subject, [&] { return painting_of(subject); });
    }
    if (likeness == nullptr && subject.tile() != nullptr) {
        if (const Painting* first = first_likeness(subject); first != nullptr && paintings_.peek(subject) == first)
            return first;
        likeness = most_like(subject);
        has_holes_ = has_holes_ || likeness == nullptr;
    }

    is_final_ = false;
    const double turn =
        index(want.urgency) * turns_an_urgency + (likeness != nullptr ? turns_for_a_likeness : 0) + want.distance;
    if (!want.passing) {
        order(subject, turn, true);
    } else if (likeness == nullptr || !will_do_in_passing(*likeness, subject, want.sparing)) {
        const Subject step = at_step_size(subject, want.sparing);
        if (const Painting* near = paintings_.find(step)) return near;
        order(step, turn, true);
    }
    return likeness != nullptr ? paintings_.find(*likeness) : nullptr;
}

const Painting* PaintingCache::show_part(const Subject& subject, PixelRect part) {
    if (const Painting* kept = parts_.find({subject, part})) return kept;
    const Painting* all = paintings_.peek(subject);
    if (all == nullptr) return nullptr;
    return &parts_.find_or_make({subject, part}, [&] {
        return Painting{std::make_shared<const Image>(all->image->cut(part)), all->width, all->height, part};
    });
}

const Painting* PaintingCache::earlier_part(const Subject& subject) {
    const Painting* found = nullptr;
    parts_.scan({Subject{subject.motif, 0, 0, 0}, {}}, [&](const auto& key) {
        if (will_do_in_passing(key.first, subject, true)) found = parts_.find(key);
        return found == nullptr && key.first.motif == subject.motif;
    });
    return found;
}

void PaintingCache::prepare(Subject subject) {
    subject = within_limits(std::move(subject));
    if (paintings_.find(subject) == nullptr) order(std::move(subject), turn_of_the_unseen, false);
}

void PaintingCache::end_frame() {
    queue_.order(std::exchange(orders_, {}));
    paintings_.end_frame();
    parts_.end_frame();
}

const Subject* PaintingCache::most_like(const Subject& subject) const {
    Subject first{subject.motif, 0, 0, 0};
    if (const art::TilePicture* tile = subject.tile()) {
        first.motif = art::Picture(art::TilePicture{tile->design, tile->rotation});
    }
    const Subject* best = nullptr;
    double least = std::numeric_limits<double>::infinity();
    paintings_.scan(first, [&](const Subject& other) {
        if (!are_akin(other, subject)) return false;
        if (const double difference = unlikeness(other, subject); difference < least) {
            least = difference;
            best = &other;
        }
        return true;
    });
    return best;
}

const Painting* PaintingCache::first_likeness(const Subject& tile) {
    if (!is_on_screen_ || time_on_tiles_ > time_for_tiles || !queue_.withdraw(tile)) return nullptr;
    const auto start = std::chrono::steady_clock::now();
    Subject small = tile;
    small.width = small.height = std::min(tile.width, largest_first_likeness);
    const Subject plain = small.unwashed().value_or(small);
    const Painting* painting = &paintings_.find_or_make(plain, [&] { return painting_of(plain); });
    if (plain != small) painting = &paintings_.find_or_make(small, [&] { return washed(*painting, *small.tile()); });
    time_on_tiles_ += std::chrono::steady_clock::now() - start;
    return painting;
}

void PaintingCache::order(Subject subject, double turn, bool is_awaited) {
    PaintingQueue::Order order{std::nullopt, is_awaited, turn};
    if (const std::optional<Subject> plain = subject.unwashed()) {
        if (const Painting* unwashed = paintings_.peek(*plain)) order.unwashed = *unwashed;
    }
    const auto [at, is_new] = orders_.try_emplace(std::move(subject), order);
    if (!is_new && turn < at->second.turn) at->second = std::move(order);
}

}  // namespace bastide::paint
