#include "shell/exporter.hpp"

#include <catch2/catch.hpp>
#include <semaphore>

#include "bastide/move.hpp"
#include "paint/export.hpp"

namespace bastide::shell {
namespace {

Result<Handout, std::string> exported_as_a_job(ui::ExportFormat format, std::vector<ui::Scene> pages) {
    std::counting_semaphore<> wakes{0};
    Exporter exporter([&] { wakes.release(); });
    exporter.begin({.title = "Ada", .format = format, .pages = std::move(pages)});
    CHECK(exporter.is_busy());
    std::vector<Result<Handout, std::string>> files;
    while (files.empty()) {
        REQUIRE(wakes.try_acquire_for(std::chrono::minutes(2)));
        files = exporter.take_files();
    }
    CHECK_FALSE(exporter.is_busy());
    return std::move(files.at(0));
}

ui::Scene one_of_each_shape() {
    const ui::Grid grid{{10, 10}, 30};
    const DesignId monastery = find_design("B").value();
    const art::Rgba red = art::rgb(0xFF0000);
    ui::Outline::Part part;
    part.tile.design = monastery;
    return {{100, 60},
            1.5F,
            {ui::Tiles{grid, {{{}, {monastery}}}}, ui::Outline{grid, {part}, red}, ui::Clip{ui::Rect{0, 0, 90, 55}},
             ui::Box{{50, 5, 45, 20}, 4, red}, ui::Line{{{0, 0}, {100, 60}}, red, 2, 5},
             ui::Sprite{art::EmblemPicture{}, {45, 30, 16, 16}}, ui::Text{"Aude", {60, 50}, {}, red}}};
}

}  // namespace

TEST_CASE("A picture that is made as a job is the one that would be made at once", "[export]") {
    const auto file = exported_as_a_job(ui::ExportFormat::png, {one_of_each_shape()});
    REQUIRE(file);
    CHECK(file->stem + std::string(file->extension) == "Ada.png");
    auto fonts = paint::Fonts::load();
    CHECK((file->bytes == *paint::to_png(one_of_each_shape(), *fonts)));
}

TEST_CASE("A PDF that is made as a job has all its pages", "[export]") {
    const auto file = exported_as_a_job(ui::ExportFormat::pdf, {one_of_each_shape(), {{50, 50}}});
    REQUIRE(file);
    CHECK(file->extension == ".pdf");
    CHECK(file->bytes.find("/Count 2") != std::string::npos);
    CHECK(file->bytes.ends_with("%%EOF\n"));
}

TEST_CASE("An export tells how far it has got, and stops when it is told to", "[export]") {
    auto fonts = paint::Fonts::load();
    const std::vector pages{one_of_each_shape(), one_of_each_shape()};
    std::vector<float> told;
    const auto note = [&](float done) { return told.emplace_back(done) < 0.5F; };
    CHECK_FALSE(paint::to_pdf(pages, *fonts, paint::pdf_points_a_unit, note));
    CHECK(told == std::vector{0.25F, 0.5F});
    CHECK_FALSE(paint::to_png(pages[0], *fonts, note));
}

TEST_CASE("An export that was stopped gives no file, and the next one does", "[export]") {
    std::counting_semaphore<> wakes{0};
    Exporter exporter([&] { wakes.release(); });
    exporter.begin({.title = "Ada", .format = ui::ExportFormat::pdf, .pages = {one_of_each_shape()}});
    REQUIRE(wakes.try_acquire_for(std::chrono::minutes(2)));
    exporter.stop();
    CHECK_FALSE(exporter.is_busy());
    exporter.begin({.title = "Ben", .format = ui::ExportFormat::png, .pages = {{{50, 50}}}});
    while (exporter.is_busy()) {
        REQUIRE(wakes.try_acquire_for(std::chrono::minutes(2)));
        for (const auto& file : exporter.take_files()) CHECK(file->stem == "Ben");
    }
}

TEST_CASE("A job says why it could not make a picture", "[export]") {
    const auto file = exported_as_a_job(ui::ExportFormat::png, {{{9000, 10}}});
    REQUIRE_FALSE(file);
    CHECK(file.error().ends_with("a side must be from 1 to 8192"));
}

}  // namespace bastide::shell
