// The sections of a step's form that only a task has.
#include "ui/editor/form_parts.hpp"
#include "ui/editor/solving.hpp"
#include "ui/editor/step_form.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"
#include "ui/workbench/piece_buttons.hpp"

namespace bastide::ui::editor {
namespace {

std::string decision_in_words(const Game& table, std::span<const Move> moves) {
    std::string words;
    for (Move move : moves)
        words = as_sentences(
            {words, move.kind == MoveKind::place ? whereabouts(table.state().board, move.cell) : label_of(move)});
    return words;
}

View decision_view(const Game& table, const StepDraft::Moves& moves) {
    const std::vector<Move>& played = moves.played;
    View text =
        paragraph(played.empty() ? moves.words : decision_in_words(table, played), type::small).middle().grows();
    if (played.empty() || played.front().kind != MoveKind::place) return text;
    return row({picture_view(art::TilePicture{played.front().tile, played.front().rotation}, 44), std::move(text)});
}

}  // namespace

View StepForm::solve_button() {
    const Action solve = [this](App& app) { choose_tile_and_solve(app, desk_); };
    if (!desk_.step().solution.empty())
        return icon_button("solve", art::Icon::pencil, say("Play another solution"), solve).wide(34).high(36);
    return button("solve", say("Play the solution"), solve, {.tone = Tone::primary, .icon = art::Icon::play});
}

View StepForm::solution() {
    const StepDraft& step = desk_.step();
    Views parts;
    for (const StepFault& fault : step.faults)
        if (fault.part == StepFault::Part::solution)
            parts.push_back(paragraph(fault.words, type::small, palette::warning));
    if (step.solution.empty()) {
        parts.push_back(players_to_move());
        parts.push_back(solve_button());
    } else {
        parts.push_back(judged(true, decision_view(step.table, {{}, step.solution}), solve_button()));
        parts.push_back(right_moves());
        parts.push_back(players_to_move());
    }
    return section(step.solution.empty() ? say("The solution") : say("Only these moves count as right"),
                   std::move(parts));
}

View StepForm::players_to_move() {
    const StepDraft& step = desk_.step();
    if (!step.lead_in.empty()) return {};
    Views parts{label(say("Pupils play"), type::note).wide(0).grows()};
    for (std::size_t number = 0; number < step.position.players.size(); ++number) {
        const Player& player = step.position.players[number];
        const Action choose = [this, number](App& app) {
            Record position = desk_.step().position;
            position.position->to_move = seat(number);
            desk_.edit(app, desk_.manuscript().with_position(desk_.at(), position));
        };
        parts.push_back(workbench::seat_choice("mover " + std::to_string(number), player.colour, name_of(player),
                                               step.table.to_move() == seat(number), choose)
                            .wide(step.position.players.size() > 4 ? 30 : 44));
    }
    return row(std::move(parts), 4).high(36).about(say("Pupils play"));
}

View StepForm::right_moves() {
    Views lines;
    for (const StepDraft::Moves& moves : desk_.step().accepted) {
        const std::size_t number = lines.size();
        lines.push_back(judged(
            true, decision_view(desk_.step().table, moves),
            remove_button("remove right " + std::to_string(number), say("Remove this move"), [this, number](App& app) {
                desk_.edit(app, desk_.manuscript().without_accepted(desk_.at(), number));
            })));
    }
    lines.push_back(small_button("add right", say("Another right move"), art::Icon::plus,
                                 [this](App& app) { record_move(app, desk_, MoveRole::also_right); }));
    return column(std::move(lines), part_gap);
}

View StepForm::wrong_moves() {
    using enum SentenceSlot::Part;
    const StepDraft& step = desk_.step();
    Views lines;
    for (const StepDraft::Wrong& mistake : step.wrongs) {
        const std::size_t number = lines.size();
        lines.push_back(column({judged(false, decision_view(step.table, mistake.moves), remove_wrong_button(number)),
                                field({reply, number}, say("Your reply to it")).indented(26)},
                               3)
                            .about(std::to_string(number + 1)));
    }
    const View add = small_button("add wrong", say("A reply to one wrong move"), art::Icon::plus, [this](App& app) {
                         record_move(app, desk_, MoveRole::wrong);
                     }).when(!step.solution.empty());
    if (lines.empty())
        return column({captioned_field({other_reply}, say("What they read after a wrong move")), add}, part_gap);
    lines.push_back(add);
    return column({section(say("What they read after a wrong move"), std::move(lines)),
                   captioned_field({other_reply}, say("After any other wrong move"))},
                  section_gap);
}

}  // namespace bastide::ui::editor
