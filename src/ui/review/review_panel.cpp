#include "ui/review/review_panel.hpp"

#include <cmath>

#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/progress/subject.hpp"
#include "ui/review/review_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

float review_row_height(const ReviewPanel& panel) {
    constexpr float for_the_rest = 400;
    const auto rows = static_cast<float>(panel.study->players().size() + ai::most_slips);
    return std::clamp(std::floor((panel.height - for_the_rest) / rows), 27.F, 44.F);
}

View review_progress(const std::optional<ReviewProgressed>& progress) {
    if (!progress) return {};
    const float part =
        progress->total == 0 ? 0 : static_cast<float>(progress->done) / static_cast<float>(progress->total);
    const auto fill = [part](Page& on, Rect bar) {
        bar.width = std::max(bar.height, bar.width * part);
        on.add(Box{bar, 4, palette::go});
    };
    return drawn({0, 8}, fill)
        .on({.radius = 4, .fill = palette::rule.faded(0.25F)})
        .read_as(progress_words(progress->done, progress->total))
        .middle()
        .grows();
}

View account_rows(const ReviewPanel& panel) {
    using Figures = std::array<std::string, 3>;
    const Study& study = *panel.study;
    const auto line = [](View name, const Figures& texts, Font font, Rgba colour) {
        const auto cell = [&](std::size_t at) { return label(texts[at], font, colour, Align::right); };
        return row({std::move(name).grows(), cell(0).wide(54), cell(1).wide(52), cell(2).wide(84)}, 0).padded(8, 0);
    };
    const Figures headings{say("Luck"), say_as("how well someone played", "Play"), say("Sound moves")};
    const View invitation =
        label(study.people().size() > 1 ? say("Choose your seat") : "", type::caption, palette::title);
    Views rows{line(invitation, headings, type::caption, palette::quiet).read_as("")};
    for (std::size_t number = 0; number < study.players().size(); ++number) {
        const Player& player = study.players()[number];
        const ai::Review::Account& each = study.account(seat(number));
        const Figures figures =
            each.decisions == 0 && !each.is_complete
                ? Figures{"…", "…", "…"}
                : Figures{signed_points(each.luck), signed_points(-each.cost),
                          say("{sound} of {count}", {{"sound", each.sound}, {"count", each.decisions}})};
        const Item item{.role = Role::choice,
                        .name = name_of(player),
                        .description = each.is_complete ? as_sentences({labelled(headings[0], figures[0]),
                                                                        labelled(headings[1], figures[1]),
                                                                        labelled(headings[2], figures[2])})
                                                        : "",
                        .on = seat(number) == panel.player};
        const Tone tone = item.on ? Tone::selected : Tone::plain;
        const View name = row({emblem_view(player.colour).when(!study.game().rules().solo),
                               label(item.name, type::body, ink_on(tone)).grows()});
        rows.push_back(button({.id = "player " + std::to_string(number),
                               .press = [choose = panel.choose, number](App& app) { choose(app, seat(number)); },
                               .item = item},
                              line(name, figures, type::sum, ink_on(tone).faded(each.is_complete ? 1 : 0.65F)),
                              {.tone = tone})
                           .high(review_row_height(panel)));
    }
    return column(rows, 2);
}

View slip_row(const ReviewPanel& panel, std::size_t number) {
    const Study& study = *panel.study;
    const Study::Slip& slip = study.account(panel.player).slips[number];
    const Tone tone = panel.slip == number ? Tone::selected : Tone::plain;
    const Rgba ink = ink_on(tone);
    const std::optional<Grade> grade = study.grade_of(slip);
    const bool is_found = grade && grade != Grade::missed;
    const std::string note = study.is_secret(slip)                                    ? say("Can you do better?")
                             : slip.theme && study.may_name_theme(panel.player, slip) ? name_of(*slip.theme)
                                                                                      : say("See the better move");
    return button(
        {.id = "slip " + std::to_string(number),
         .press = [pick = panel.pick, number](App& app) { pick(app, number); },
         .item = {.role = Role::choice,
                  .name = headline(slip),
                  .description = as_sentences({note, is_found ? say("You found a better move.") : ""}),
                  .on = panel.slip == number}},
        row({label(say("Tile {tile}: {cost}", {{"tile", slip.tile}, {"cost", signed_points(-slip.cost)}}), type::note,
                   ink),
             label(note, type::aside, ink, Align::right).grows(),
             icon(is_found ? art::Icon::tick : art::Icon::bulb, 18, is_found && tone == Tone::plain ? palette::go : ink)
                 .when(is_found || study.is_secret(slip))})
            .padded(10, 0),
        {.tone = tone});
}

View slip_rows(const ReviewPanel& panel) {
    const Study& study = *panel.study;
    const ai::Review::Account& account = study.account(panel.player);
    const float height = review_row_height(panel);
    Views rows;
    for (std::size_t number = 0; number < account.slips.size(); ++number)
        rows.push_back(slip_row(panel, number).high(height));
    if (rows.empty())
        rows.push_back(paragraph(account.is_complete
                                     ? praise(study.game().rules(), study.players()[index(panel.player)], account)
                                     : say("The master is looking over the game…"),
                                 type::aside, palette::quiet, Align::centre)
                           .middle()
                           .grows()
                           .on({.radius = 7, .fill = palette::rule.faded(0.1F)}));
    return column(rows, 2).high((height + 2) * ai::most_slips - 2);
}

View review_story(const ReviewPanel& panel) {
    const Study& study = *panel.study;
    const std::optional<std::string> person = study.practised_by(panel.player);
    const bool has_rivals = study.players().size() > 1 && study.review().standings.size() > 1;
    return column(
        {paragraph(has_rivals ? as_sentences({lead_story(study.review(), study.game(), study.players()),
                                              panel.progress ? "" : verdict(study.review(), study.players())})
                              : "",
                   type::note),
         paragraph(person ? practice_note(*person) : "", type::aside, palette::title),
         paragraph(say("Luck: points from drawing better or worse tiles than average. Play: points lost by not making "
                       "the master’s moves."),
                   type::caption, palette::quiet)},
        6);
}

// It is about the slip on show, or else the next question, or else the costliest move.
View review_actions(const ReviewPanel& panel) {
    const std::vector<Study::Slip>& slips = panel.study->account(panel.player).slips;
    std::optional<Study::Slip> slip = panel.slip ? slips[*panel.slip] : panel.study->next_question(panel.player);
    if (!slip && !slips.empty()) slip = slips.front();
    const bool is_secret = slip && panel.study->is_secret(*slip);
    const auto ask = [=, study = panel.study, player = panel.player](App& app) {
        ask_about(app, study, player, *slip);
    };
    const auto compare = [=, study = panel.study, player = panel.player](App& app) {
        app.push(comparison_screen(study, player, *slip));
    };
    return row({button("find", say("Find a better move"), ask,
                       {.tone = is_secret ? Tone::primary : Tone::plain, .icon = art::Icon::bulb, .enabled = is_secret})
                    .grows(),
                button("compare", say("Show me"), compare,
                       {.tone = is_secret || !slip ? Tone::plain : Tone::primary,
                        .icon = art::Icon::eye,
                        .enabled = slip.has_value(),
                        .tip = say("The master’s move, beside the one that was played")})})
        .high(42);
}

}  // namespace

View ReviewPanel::view() const {
    const std::string heading = study->game().rules().solo ? say("Your costliest moves")
                                                           : say("{name}’s costliest moves",
                                                                 {{"name", name_of(study->players()[index(player)])}});
    return column({row({icon_button("back", art::Icon::left, say("Back (Esc)"), close_screen),
                        label(say("Review"), type::heading, palette::title), review_progress(progress)},
                       12),
                   account_rows(*this), label(heading, type::name, palette::title), slip_rows(*this),
                   review_actions(*this), scrolling(review_story(*this), scroll).high(0).grows()},
                  7)
        .on_sheet(20, 16);
}

// Long names take room from the board, up to a point.
float ReviewPanel::width(const Page& page) const {
    float widest = 0;
    for (const Player& each : study->players()) widest = std::max(widest, page.width_of(name_of(each), type::body));
    return std::clamp(std::ceil(widest) + 276, 400.F, 476.F);
}

}  // namespace bastide::ui
