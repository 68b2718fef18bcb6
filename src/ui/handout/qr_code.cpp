#include "ui/handout/qr_code.hpp"

#include <qrcodegen.h>

#include "ui/words/say.hpp"

namespace bastide::ui {

std::optional<QrCode> QrCode::of(const std::string& link) {
    const std::size_t digits_at = link.find_last_not_of("0123456789") + 1;
    const std::vector<std::uint8_t> start(link.begin(), link.begin() + static_cast<std::ptrdiff_t>(digits_at));
    const std::string digits = link.substr(digits_at);
    std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> start_bits{}, digit_bits{}, scratch{}, modules{};
    if (qrcodegen_calcSegmentBufferSize(qrcodegen_Mode_BYTE, start.size()) > start_bits.size() ||
        qrcodegen_calcSegmentBufferSize(qrcodegen_Mode_NUMERIC, digits.size()) > digit_bits.size())
        return std::nullopt;
    const std::array segments{qrcodegen_makeBytes(start.data(), start.size(), start_bits.data()),
                              qrcodegen_makeNumeric(digits.c_str(), digit_bits.data())};
    // A screen has no stains to correct for. The library raises the level where that costs nothing.
    if (!qrcodegen_encodeSegments(segments.data(), segments.size(), qrcodegen_Ecc_LOW, scratch.data(), modules.data()))
        return std::nullopt;

    QrCode code;
    code.side_ = qrcodegen_getSize(modules.data());
    for (int y = 0; y < code.side_; ++y)
        for (int x = 0; x < code.side_; ++x) {
            if (!qrcodegen_getModule(modules.data(), x, y)) continue;
            if (!qrcodegen_getModule(modules.data(), x - 1, y))
                code.dark_runs_.push_back({static_cast<float>(x), static_cast<float>(y), 0, 1});
            ++code.dark_runs_.back().width;
        }
    return code;
}

View QrCode::view() const {
    return drawn({}, [this](Page& page, Rect room) { draw(page, room); });
}

void QrCode::draw(Page& page, Rect room) const {
    constexpr int quiet_zone = 4;
    const Rect square = Rect::around(room.centre(), std::min(room.width, room.height));
    const auto in_whole_pixels = [&](float length) { return std::floor(length * page.scale()) / page.scale(); };
    const float finest = square.width / static_cast<float>(side_ + 2 * quiet_zone);
    const float unit = finest * page.scale() >= 1 ? in_whole_pixels(finest) : finest;
    const Rect code = Rect::around(room.centre(), unit * static_cast<float>(side_));
    const Point corner{in_whole_pixels(code.x), in_whole_pixels(code.y)};
    page.add(Box{square, 0, palette::white});
    for (const Rect& run : dark_runs_)
        page.add(Box{Rect{run.x * unit, run.y * unit, run.width * unit, unit}.moved(corner), 0, art::rgb(0x000000)});
    page.read_also(square, say("A QR code of the link"), Role::image);
}

}  // namespace bastide::ui
