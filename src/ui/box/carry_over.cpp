#include "ui/box/carry_over.hpp"

#include <map>

#include "record/deal.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/views.hpp"
#include "ui/table/celebration.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

// Back to the last tile that somebody picked. A computer plays a tile that needs no picking without waiting.
std::size_t last_pick(const Game& game) {
    for (std::size_t moment = game.now(); moment-- > 0;)
        if (game.record().moves[moment].draws() && !(game.made_by(moment) && forced_draw(game.state(moment))))
            return moment;
    return 0;
}

template <class Kind>
void add_counted(std::vector<std::string>& names, const std::map<Kind, int>& counts) {
    for (const auto& [kind, count] : counts)
        names.push_back(count == 1 ? name_of(kind) : name_of(kind) + " × " + std::to_string(count));
}

struct Takings {
    int points = 0;
    std::map<FigureKind, int> figures;
    std::map<Good, int> goods;
    std::map<Title, int> titles;
};

std::string in_words(const Takings& takings, const std::string& name, int total) {
    std::vector<std::string> back;
    add_counted(back, takings.figures);
    std::vector<std::string> won;
    add_counted(won, takings.goods);
    add_counted(won, takings.titles);
    if (takings.points == 0 && back.empty() && won.empty()) return {};
    std::string text =
        takings.points == 0 ? name : say("{name} moves on to {total}.", {{"name", name}, {"total", total}});
    if (!back.empty()) text += '\n' + labelled(say("Takes back"), joined(back));
    if (!won.empty()) text += '\n' + labelled(say("Takes"), joined(won));
    return text;
}

}  // namespace

CarryOver::CarryOver(const Game& game) {
    const std::size_t from = last_pick(game);
    BySeat<Takings> takings{};
    Scores totals = game.scores();
    const auto pay = [&](const Award& award) {
        for (const Payment& payment : award.payments) takings[payment.seat].points += payment.sum.total();
    };
    for (std::size_t moment = from; moment < game.now(); ++moment) {
        const Events& events = game.events(moment + 1);
        for (const Award& award : events.awards)  // the first turn's fairy point was carried over as that turn began
            if (award.occasion != Occasion::turn_began || moment > from) pay(award);
        for (const Homecoming& home : events.homecomings) {
            ++takings[home.figure.owner].figures[home.figure.kind];
            lifted_.push_back(home.figure);
        }
        for (const GoodsTaken& taken : events.goods) takings[taken.seat].goods[taken.good] += taken.count;
        for (const TitleTaken& taken : events.titles)
            if (game.state(moment).titles[index(taken.title)].holder != taken.seat)
                takings[taken.seat].titles[taken.title] = 1;

        const Move move = game.record().moves[moment];
        if (!game.made_by(moment)) continue;
        const std::string name = name_of(game.player(game.state(moment).turn.to_move));
        if (move.kind == MoveKind::place) {
            to_lay_.push_back(move.cell);
            errands_.push_back(say("Lay the framed tile for {name}.", {{"name", name}}));
        } else if (move.kind == MoveKind::dragon) {
            errands_.push_back(say("Move the dragon for {name}.", {{"name", name}}));
        } else if (move.kind != MoveKind::pass) {
            const std::vector<std::string> report = report_of(game, moment + 1);
            const std::size_t about_move = move.kind == MoveKind::deploy || move.through_portal ? 2 : 1;
            std::copy_n(report.begin(), std::min(about_move, report.size()), std::back_inserter(errands_));
        }
    }
    errands_.erase(std::unique(errands_.begin(), errands_.end()), errands_.end());
    if (const auto due = fairy_point_due(game)) {
        pay(*due);
        totals[due->payments.front().seat] += due->payments.front().sum.total();
    }
    for (std::size_t number = 0; number < game.players().size(); ++number) {
        const Player& player = game.players()[number];
        if (std::string text = in_words(takings[number], name_of(player), totals[number]); !text.empty())
            shares_.push_back({player.colour, takings[number].points, std::move(text)});
    }
}

View CarryOver::view() const {
    if (errands_.empty() && shares_.empty()) return {};
    Views rows{label(say("On your own table"), type::aside, palette::title).high(18),
               paragraph(as_sentences(errands_), type::note)};
    for (const Share& share : shares_)
        rows.push_back(
            row({meeple_view(share.colour), paragraph(share.text, type::note).grows(),
                 label("+" + std::to_string(share.points), {Face::bold, 26}, palette::title).when(share.points > 0)}));
    return column(std::move(rows), 6);
}

void CarryOver::mark(Page& page, const Grid& grid, const Tableau& tableau) const {
    for (Cell cell : to_lay_) draw_frame(page, grid.rect(cell), palette::gold);
    const float height = figure_height(grid);
    for (const Figure& figure : lifted_) {
        const Point place = anchor_of(grid, tableau.state().board, figure.spot);
        disc(page, place, height * 1.1F, palette::cream.faded(0.9F), art::rgba_of(tableau.colour_of(figure.owner)), 3);
        icon(page, art::Icon::home, place, height * 0.65F, palette::ink);
    }
}

}  // namespace bastide::ui
