#include "ui/words/table_words.hpp"

#include <bit>

#include "rules/survey.hpp"
#include "rules/turn.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/title_words.hpp"

namespace bastide::ui {
namespace {

constexpr std::array compass_points{sentence("north"),      sentence("north-east"), sentence("east"),
                                    sentence("south-east"), sentence("south"),      sentence("south-west"),
                                    sentence("west"),       sentence("north-west")};

constexpr auto mark_names = one_for_each<Mark>({sentence("wine"), sentence("grain"), sentence("cloth"),
                                                sentence("a coat of arms"), sentence("an inn"), sentence("a cathedral"),
                                                sentence("the princess"), sentence("a pigsty"), ""});

std::string with_marks(const std::string& part, Set<Mark> marks) {
    marks.remove(Mark::shrine);  // it is in the part's name
    std::vector<std::string> names;
    for (std::size_t mark = 0; mark < mark_names.size(); ++mark)
        if (marks.has(static_cast<Mark>(mark))) names.push_back(say(mark_names[mark]));
    return names.empty() ? part : say("{part} with {marks}", {{"part", part}, {"marks", listed(names)}});
}

// The sides that a field covers whole, and the corners where it has only half of one.
std::vector<std::string> bearings_of_field(const Segment& field) {
    constexpr auto halves =
        one_for_each<HalfSide>({sentence("north-north-west"), sentence("north-north-east"), sentence("east-north-east"),
                                sentence("east-south-east"), sentence("south-south-east"), sentence("south-south-west"),
                                sentence("west-south-west"), sentence("west-north-west")});
    if (std::has_single_bit(field.ports))
        return {say(halves[std::countr_zero(field.ports)])};  // two may share a corner
    std::array<bool, compass_points.size()> reached{};
    for (std::size_t half = 0; half < halves.size(); ++half) {
        if (!field.reaches(static_cast<HalfSide>(half))) continue;
        const bool is_whole = field.reaches(static_cast<HalfSide>(half ^ 1U));
        reached[is_whole ? half / 2 * 2 : half % 2 == 1 ? half : (half + 7) % 8] = true;
    }
    std::vector<std::string> names;
    for (std::size_t point = 0; point < reached.size(); ++point)
        if (reached[point]) names.push_back(say(compass_points[point]));
    return names;
}

std::string towards(const Segment& segment, const std::vector<std::string>& bearings) {
    return say("{part} to the {sides}", {{"part", name_of(noun_for(segment.name))}, {"sides", listed(bearings)}});
}

std::string lie_of(const Segment& segment) {
    const std::initializer_list<Named> part{{"part", name_of(noun_for(segment.name))}};
    if (is_enclosure(segment.kind)) return name_of(noun_for(segment.name));
    if (segment.ports == 0) return say("{part} in the middle", part);
    if (segment.ports == (segment.kind == SegmentKind::field ? 0xFF : 0x0F)) return say("{part} all round", part);
    if (segment.kind == SegmentKind::field) return towards(segment, bearings_of_field(segment));
    std::vector<std::string> sides;
    for (Side side : all_sides)
        if (segment.reaches(side)) sides.push_back(name_of(side));
    const std::string lie = towards(segment, sides);
    return sides.size() > 1 || segment.kind == SegmentKind::city ? lie : say("{part}, ending here", {{"part", lie}});
}

std::string with_claims(const std::string& part, const State& state, std::span<const Player> players, NodeId node) {
    Set<Seat> owners;
    for (const PlacedFigure& figure : state.figures)
        if (state.board.feature_of(figure.node) == state.board.feature_of(node)) owners.add(figure.owner);
    return owners.empty() ? part
                          : say("{part}, claimed by {names}", {{"part", part}, {"names", names_of(owners, players)}});
}

std::string place_of_spot(const Board& board, Spot spot) {
    return joined({describe(board.segment_of(board.node_at(spot))), whereabouts(board, spot.cell)});
}

}  // namespace

std::string name_of(Side side) { return say(compass_points[2 * index(side)]); }

std::string whereabouts(const Board& board, Cell cell) {
    const Cell start = board.tiles().empty() ? Cell{} : board.tiles().front().cell;
    const int east = cell.x - start.x;
    const int south = cell.y - start.y;
    std::vector<std::string> ways;
    if (east != 0)
        ways.push_back(
            say(east > 0 ? sentence("{steps} east") : sentence("{steps} west"), {{"steps", std::abs(east)}}));
    if (south != 0)
        ways.push_back(
            say(south > 0 ? sentence("{steps} south") : sentence("{steps} north"), {{"steps", std::abs(south)}}));
    if (!board.tiles().empty() && design_of(board.tiles().front().design).is_carcassonne)
        return ways.empty() ? say("at the City’s north-west corner")
                            : say("{way} of the City’s north-west corner", {{"way", joined(ways)}});
    if (ways.empty()) return board.tiles().empty() ? say("for the start tile") : say("on the start tile");
    return say("{way} of the start tile", {{"way", joined(ways)}});
}

std::string describe(const Segment& segment) { return with_marks(lie_of(segment), segment.marks); }

std::string describe(DesignId design, Rotation rotation) {
    constexpr auto symbols =
        one_for_each<Symbol>({"", sentence("Volcano"), sentence("Dragon symbol"), sentence("Magic portal")});
    const auto& segments = layout_of(design, rotation).segments;
    std::string text;
    const auto add = [&](const std::string& part) { text += (text.empty() ? "" : "; ") + part; };
    const bool in_city = design_of(design).is_carcassonne;
    if (in_city)
        add(segments.empty() ? say("The heart of the City of Carcassonne") : say("A wall of the City of Carcassonne"));
    for (const Segment& segment : segments)
        if (segment.kind != SegmentKind::field || !segment.marks.empty() || segments.size() == 1 || in_city)
            add(describe(segment));
    if (design_of(design).symbol != Symbol::none) add(say(symbols[index(design_of(design).symbol)]));
    return text;
}

std::string tile_in_words(const Board& board, Tile tile) {
    const bool is_start =
        (board.tiles().empty() || tile.cell == board.tiles().front().cell) && !design_of(tile.design).is_carcassonne;
    return labelled(is_start ? say("The start tile") : say("Tile {where}", {{"where", whereabouts(board, tile.cell)}}),
                    describe(tile.design, tile.rotation));
}

std::string space_in_words(const State& state, std::span<const Player> players, Cell cell) {
    const Board& board = state.board;
    std::vector<std::string> touched{say("Space {where}", {{"where", whereabouts(board, cell)}})};
    for (Side side : all_sides) {
        const Board::LaidTile* tile = board.at(beside(cell, side));
        if (tile == nullptr) continue;
        const NodeId node = tile->node(tile->layout->at_side[index(opposite(side))]);
        touched.push_back(with_claims(towards(board.segment_of(node), {name_of(side)}), state, players, node));
    }
    for (const PlacedFigure& figure : state.figures) {
        const SegmentName name = board.segment_of(figure.node).name;
        if (is_enclosure(name.kind) && std::ranges::count(cells_round(cell), board.tile_of(figure.node).cell) > 0)
            touched.push_back(
                with_claims(say("{part} nearby", {{"part", name_of(noun_for(name))}}), state, players, figure.node));
    }
    return as_sentences(touched);
}

std::string shape_of(const State& state, FeatureId id) {
    const Feature feature = survey(state, id);
    std::vector<std::string> facts{say_count("{count} tile", "{count} tiles", std::ssize(feature.tiles))};
    if (feature.finished)
        facts.push_back(say("finished"));
    else if (is_enclosure(feature.kind))
        facts.push_back(say_count("{count} empty space", "{count} empty spaces", std::ssize(feature.empty_cells)));
    else if (feature.kind != SegmentKind::field)
        facts.push_back(say_count("{count} open side", "{count} open sides", std::ssize(feature.open_edges)));
    const auto arms = std::ranges::count_if(feature.segments, [&](Spot spot) {
        return state.board.segment_of(state.board.node_at(spot)).marks.has(Mark::coat_of_arms);
    });
    if (arms > 0) facts.push_back(say_count("{count} coat of arms", "{count} coats of arms", arms));
    Set<Mark> others = feature.marks;
    others.remove(Mark::coat_of_arms);
    return labelled(with_marks(name_of(noun_for(feature)), others), joined(facts));
}

std::string describe(const Figure& figure, std::span<const Player> players) {
    constexpr auto owned =
        one_for_each<FigureKind>({sentence("{name}’s meeple"), sentence("{name}’s big meeple"),
                                  sentence("{name}’s abbot"), sentence("{name}’s builder"), sentence("{name}’s pig")});
    const std::string text = say(owned[index(figure.kind)], {{"name", name_of(players[index(figure.owner)])}});
    return figure.with_fairy ? say("{figure} with the fairy", {{"figure", text}}) : text;
}

std::string figures_on(const State& state, std::span<const Player> players, Spot spot) {
    std::vector<std::string> figures;
    for (const PlacedFigure& figure : state.figures)
        if (figure.node == state.board.node_at(spot)) figures.push_back(describe(state.figure(figure), players));
    return listed(figures);
}

std::string quarter_in_words(const State& state, std::span<const Player> players, Quarter quarter) {
    std::vector<std::string> there;
    if (state.count == quarter) there.push_back(name_of(Expansion::count));
    for (const Waiting& waiting : state.waiting)
        if (waiting.quarter == quarter) there.push_back(describe(Figure{waiting.owner, waiting.kind}, players));
    return labelled(say("{quarter}, in the City", {{"quarter", name_of(quarter)}}),
                    there.empty() ? say("No one is there") : listed(there));
}

std::vector<std::string> figures_in_words(const State& state, std::span<const Player> players) {
    const Board& board = state.board;
    std::vector<std::string> lines;
    std::vector<FeatureId> told;
    for (const PlacedFigure& first : state.figures) {
        const FeatureId id = board.feature_of(first.node);
        if (std::ranges::count(told, id) > 0) continue;
        told.push_back(id);
        const Feature feature = survey(state, id);
        std::vector<std::string> parts{shape_of(state, id)};
        for (const Figure& figure : feature.figures)
            parts.push_back(joined({describe(figure, players), whereabouts(board, figure.spot.cell)}));
        for (const Feature::City& city : feature.cities)
            parts.push_back(say(city.is_carcassonne ? sentence("It borders the City of Carcassonne.")
                                : city.finished     ? sentence("It borders a finished city, {where}.")
                                                    : sentence("It borders an unfinished city, {where}."),
                                {{"where", whereabouts(board, city.touched.cell)}}));
        if (feature.rival)
            parts.push_back(labelled(say("Its rival"), shape_of(state, board.feature_at(*feature.rival))));
        lines.push_back(as_sentences(parts));
    }
    if (state.dragon) lines.push_back(labelled(say("Dragon"), whereabouts(board, *state.dragon)));
    if (state.fairy) lines.push_back(labelled(say("Fairy"), whereabouts(board, *state.fairy)));
    for (Quarter quarter : all_quarters)
        if (state.rules.has(Expansion::count)) lines.push_back(quarter_in_words(state, players, quarter));
    for (Title title : all_titles)
        if (const TitleHolder held = state.titles[index(title)]; held.size > 0 || held.holder)
            lines.push_back(as_sentences(
                {held.holder ? say(words_for(title).held, {{"name", name_of(players[index(*held.holder)])}}) : "",
                 labelled(say(words_for(title).to_beat), std::to_string(held.size))}));
    return lines;
}

std::string scores_in_words(std::span<const Player> players, const Scores& scores) {
    std::vector<std::string> each;
    for (std::size_t player = 0; player < players.size(); ++player)
        each.push_back(name_of(players[player]) + ' ' + std::to_string(scores[player]));
    return labelled(say("Scores"), joined(each));
}

std::string deed_in_words(const Game& game, std::size_t moment) {
    const Move move = game.record().moves[moment - 1];
    const State& before = game.state(moment - 1);
    const std::initializer_list<Named> facts{{"name", name_of(game.player(before.turn.to_move))},
                                             {"where", whereabouts(before.board, move.cell)}};
    std::vector<std::string> lines = report_of(game, moment);
    if (move.kind == MoveKind::place) {
        lines.insert(lines.begin(),
                     labelled(say("{name} places a tile {where}", facts), describe(move.tile, move.rotation)));
    } else if (move.kind == MoveKind::dragon) {
        lines.insert(lines.begin(), say("{name} moves the dragon. It is now {where}.", facts));
    } else if (move.kind == MoveKind::figure || move.kind == MoveKind::fairy || move.kind == MoveKind::princess) {
        const Spot spot = *spot_of(before, move);
        const bool is_far = spot.cell != before.board.last().cell;
        const std::string place =
            is_far ? place_of_spot(before.board, spot) : lie_of(before.board.segment_of(before.board.node_at(spot)));
        lines.insert(lines.begin() + (is_far && move.through_portal ? 2 : 1), labelled(say("Where"), place));
    } else if (const std::optional<Spot> spot = spot_of(before, move); spot && move.kind != MoveKind::recall) {
        lines.insert(lines.begin() + (move.kind == MoveKind::deploy ? 2 : 1),
                     labelled(say("Where"), place_of_spot(before.board, *spot)));
    }
    return as_sentences(lines);
}

}  // namespace bastide::ui
