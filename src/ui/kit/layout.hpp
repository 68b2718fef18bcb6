// Rows, columns and grids that measure their content. A screen builds a view for each frame, and draws it in a
// rectangle; Tab and a screen reader go through it in the order that it is written in.
#pragma once

#include "ui/kit/widgets.hpp"

namespace bastide::ui {

using Drawing = std::function<void(Page&, Rect)>;

/// Something that knows how much room it needs. One that has nothing to draw is left out, and so is its gap.
struct View {
    Drawing draw;
    std::function<float(const Page&, float width)> height = [](const Page&, float) { return 0.F; };
    std::function<float(const Page&)> width = [](const Page&) { return 0.F; };
    /// Its share of what a row or column has to spare. Only those with a share give way, the larger ones most.
    float share = 0;

    View wide(float fixed) &&;
    View high(float fixed) &&;
    View grows(float part = 1) &&;
    /// It shrinks if it must, and leaves what is spare to a `spring`.
    View gives_way() && { return std::move(*this).grows(1e-4F); }
    View when(bool shown) &&;
    View padded(float across, float down) &&;
    /// No larger than it needs, in the middle of its room. A width of 0 is its own.
    View centred(float fixed_width = 0) &&;
    /// As wide as its room, but no higher than it needs.
    View middle() &&;
    View indented(float left) &&;
    View over(Drawing background) &&;
    View under(Drawing foreground) &&;
    /// The box takes its rectangle.
    View on(Box box) &&;
    View on_sheet(float across = 20, float down = 16) &&;
    /// For a screen reader: see `Page::about` and `Page::read_as`.
    View about(std::string subject) &&;
    View read_as(std::string text, Role role = Role::text) &&;
};
using Views = std::vector<View>;

/// The middle of the window, within its margins.
Rect room_for(const Page& page, Size most);

View column(Views views, float gap = 8);
/// Each is as high as the row.
View row(Views views, float gap = 8);
/// A row of equal widths.
View columns(Views views, float gap = 8);
/// Rows of equal widths; the last may be short.
View grid(Views views, std::size_t across, float gap = 8);
/// Asks for the height of its content, and scrolls if it is given less. The screen keeps `offset`.
View scrolling(View content, float& offset);

View drawn(Size size, Drawing draw);
/// A square, so in a row it counts for the height too.
View blank(float side);
/// Takes up what a row or column has to spare.
View spring();
View hairline();
View flourish(float width);
View icon(art::Icon which, float side, Rgba colour);
View label(std::string text, Font font = type::body, Rgba colour = palette::ink, Align align = Align::left);
View paragraph(std::string text, Font font = type::body, Rgba colour = palette::ink, Align align = Align::left);
/// With no label, it is square.
View button(std::string id, std::string text, Action press, ButtonStyle style = {});
View icon_button(std::string id, art::Icon picture, std::string tip, Action press, bool enabled = true);
/// A button with contents of its own.
View button(Control control, View content, ButtonStyle style = {});
View toggle(std::string id, std::string text, bool on, Action press, bool enabled = true);
View choice(std::string id, std::vector<std::string> labels, std::size_t chosen,
            std::function<void(App&, std::size_t)> choose, Font font = type::note);

}  // namespace bastide::ui
