#include "shell/exporter.hpp"

#include <utility>

#include "jobs/packing.hpp"
#include "paint/export.hpp"
#include "shell/storage/safe_name.hpp"

namespace bastide::shell {
namespace {

// Both ways go through `carry`, whose bindings stop compiling when a shape gains a member.
template <jobs::Plain T>
void carry(auto& way, T& plain) {
    way(plain);
}
void carry(auto& way, ui::Text& shape) {
    auto& [text, baseline, font, colour] = shape;
    way(text, baseline, font, colour);
}
void carry(auto& way, ui::Line& shape) {
    auto& [points, colour, width, dash] = shape;
    way(points, colour, width, dash);
}
void carry(auto& way, ui::Tiles& shape) {
    auto& [grid, tiles, shows_seams, style] = shape;
    way(grid, tiles, shows_seams, style);
}
void carry(auto& way, ui::Outline& shape) {
    auto& [grid, parts, rim, wash, opacity] = shape;
    way(grid, parts, rim, wash, opacity);
}

struct IntoBytes {
    jobs::Packer packer;

    void operator()(const auto&... values) { (put(values), ...); }
    void put(const jobs::Plain auto& value) { packer.add(value); }
    template <class T>
    void put(const std::vector<T>& values) {
        packer.add_all(values);
    }
    void put(const std::string& text) { packer.add_all(std::span(text)); }
};

struct OutOfBytes {
    jobs::Unpacker unpacker;

    void operator()(auto&... values) { (get(values), ...); }
    template <jobs::Plain T>
    void get(T& value) {
        value = unpacker.take<T>();
    }
    template <class T>
    void get(std::vector<T>& values) {
        values = unpacker.take_all<T>();
    }
    void get(std::string& text) {
        const std::vector<char> letters = unpacker.take_all<char>();
        text.assign(letters.begin(), letters.end());
    }
};

template <class... Kinds>
std::vector<std::variant<Kinds...>> blank_of_each_kind(const std::variant<Kinds...>& /*like*/) {
    return {Kinds{}...};
}

jobs::Bytes question_to_export(const ui::Export& wanted) {
    IntoBytes out;
    out(wanted.format);
    for (ui::Scene page : wanted.pages) {
        out(page.size, page.scale, page.shapes.size());
        for (ui::Shape& shape : page.shapes) {
            out(shape.index());
            std::visit([&](auto& each) { carry(out, each); }, shape);
        }
    }
    return out.packer.bytes();
}

std::vector<ui::Scene> pages_in(OutOfBytes& in) {
    const std::vector<ui::Shape> blanks = blank_of_each_kind(ui::Shape());
    std::vector<ui::Scene> pages;
    while (!in.unpacker.is_done()) {
        ui::Scene& page = pages.emplace_back();
        in(page.size, page.scale);
        page.shapes.resize(in.unpacker.take<std::size_t>());
        for (ui::Shape& shape : page.shapes) {
            shape = blanks[in.unpacker.take<std::size_t>()];
            std::visit([&](auto& each) { carry(in, each); }, shape);
        }
    }
    return pages;
}

/// The last byte of the last answer says what the others are. An earlier answer is how much is done.
constexpr char ends_a_file = 'f', ends_a_complaint = 'c';

jobs::Bytes export_job(std::string_view question, const jobs::Context& context) {
    OutOfBytes in{jobs::Unpacker(question)};
    const bool is_png = in.unpacker.take<ui::ExportFormat>() == ui::ExportFormat::png;
    const std::vector<ui::Scene> pages = pages_in(in);
    auto fonts = paint::Fonts::load();  // The window's are for its thread alone.
    if (!fonts) return fonts.error() + ends_a_complaint;
    float told = 0;
    const paint::Onlooker onlooker = [&](float done) {
        constexpr float worth_a_frame = 0.02F;
        if (done - told >= worth_a_frame) context.report(jobs::Packer().add(told = done).bytes());
        return !context.stop.stop_requested();
    };
    auto file = is_png ? paint::to_png(pages.at(0), *fonts, onlooker)
                       : paint::to_pdf(pages, *fonts, paint::pdf_points_a_unit, onlooker);
    return file ? std::move(*file) + ends_a_file : file.error().message + ends_a_complaint;
}

}  // namespace

void Exporter::begin(const ui::Export& wanted) {
    begun_[queue_.start(export_job, question_to_export(wanted))] = {
        safe_file_name(wanted.title), wanted.format == ui::ExportFormat::png ? ".png" : ".pdf"};
}

void Exporter::stop() {
    for (const auto& [job, file] : std::exchange(begun_, {})) queue_.stop(job);
    done_ = 0;
}

std::vector<Result<Handout, std::string>> Exporter::take_files() {
    std::vector<Result<Handout, std::string>> files;
    for (jobs::Answer& answer : queue_.take_answers()) {
        if (!begun_.contains(answer.job)) continue;
        done_ = answer.is_last ? 0 : jobs::Unpacker(answer.bytes).take<float>();
        if (!answer.is_last) continue;
        Handout file = std::move(begun_.extract(answer.job).mapped());
        const bool is_made = answer.bytes.back() == ends_a_file;
        answer.bytes.pop_back();
        file.bytes = std::move(answer.bytes);
        if (is_made)
            files.emplace_back(std::move(file));
        else
            files.emplace_back(std::move(file.bytes));
    }
    return files;
}

}  // namespace bastide::shell
