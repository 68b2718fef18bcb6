#pragma once

#include <memory>
#include <span>

#include "bastide/record.hpp"
#include "rules/state.hpp"
#include "ui/scene.hpp"
#include "ui/words/language.hpp"

namespace bastide::ui {

struct TagLayout;

/// A moment of a game made ready to draw, so that a frame has nothing to work out.
class Tableau {
public:
    /// A field with farmers, for the field aid.
    struct FieldTag {
        Spot spot;  ///< Where a leading farmer lies.
        int cities = 0;
        int points = 0;              ///< The most that it pays any one leader.
        std::vector<Spot> segments;  ///< From that farmer outwards.
    };

    struct Rival {
        Spot spot;
        int lacking = 0;  ///< Tiles.
    };
    using Challenge = std::array<Rival, 2>;  ///< The shrine, then the monastery.

    /// For a screen reader.
    struct Wording {
        Language language{};
        std::vector<std::string> figures;
        std::vector<std::pair<Cell, std::string>> tiles;  ///< From north to south.
    };

    /// With `show_fields`, each field is washed and tagged by its leaders.
    Tableau(const State& state, std::span<const Player> players, bool show_fields = false);

    const State& state() const { return state_; }
    const std::vector<Player>& players() const { return players_; }
    Colour colour_of(Seat seat) const { return players_[index(seat)].colour; }
    const std::vector<Tiles::Laid>& tiles() const { return tiles_; }
    const std::vector<Figure>& figures() const { return figures_; }   ///< From north to south.
    const std::vector<Waiting>& waiting() const { return waiting_; }  ///< By owner, then by kind.
    const std::vector<Challenge>& challenges() const { return challenges_; }
    const std::vector<FieldTag>& field_tags() const { return field_tags_; }
    /// The tiles' extent, in cells; for an empty table, the cell 0,0.
    Rect bounds() const { return bounds_; }
    /// How the next copy of a design will look once it is laid.
    art::TilePicture next_picture(DesignId design, Rotation rotation) const;
    /// In the language being spoken. It is worked out when first asked for.
    const Wording& wording() const;
    /// Where the field tags were last put, which `field_tags_on` keeps here.
    std::shared_ptr<const TagLayout>& tag_layout() const { return tag_layout_; }

private:
    void mark_fields();

    State state_;
    std::vector<Player> players_;
    std::vector<Tiles::Laid> tiles_;
    std::vector<Figure> figures_;
    std::vector<Waiting> waiting_;
    std::vector<Challenge> challenges_;
    std::vector<FieldTag> field_tags_;
    Rect bounds_{0, 0, 1, 1};
    mutable std::optional<Wording> wording_;
    mutable std::shared_ptr<const TagLayout> tag_layout_;
};

}  // namespace bastide::ui
