// The sections of a step's form that only a task has.
#include "ui/editor/form_parts.hpp"
#include "ui/editor/solving.hpp"
#include "ui/editor/step_form.hpp"
#include "ui/editor/task_words.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/workbench/piece_buttons.hpp"

namespace bastide::ui::editor {
namespace {

View decision_view(const TaskSurvey& task, const StepDraft::Moves& moves) {
    View text =
        paragraph(moves.unreadable.empty() ? pattern_in_words(moves.pattern, task) : moves.unreadable, type::small)
            .middle()
            .grows();
    const auto laying = std::ranges::find_if(moves.pattern, [](const Condition& condition) {
        return condition.kind == Condition::Kind::move && condition.move.kind == MoveKind::place;
    });
    if (laying == moves.pattern.end()) return text;
    return row({picture_view(art::TilePicture{laying->move.tile, laying->move.rotation}, 44), std::move(text)});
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
        StepDraft::Moves played;
        for (Move move : step.solution) played.pattern.push_back({.move = move});
        parts.push_back(judged(true, decision_view(task_, played), solve_button()));
        parts.push_back(right_moves());
        parts.push_back(moves_left_out());
        parts.push_back(small_button("add right", say("Another right move"), art::Icon::plus,
                                     [this](App& app) { record_move(app, desk_, MoveRole::also_right); }));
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
            true, decision_view(task_, moves),
            remove_button("remove right " + std::to_string(number), say("Remove this move"), [this, number](App& app) {
                desk_.edit(app, desk_.manuscript().without_accepted(desk_.at(), number));
            })));
    }
    return lines.empty() ? View() : column(std::move(lines), part_gap);
}

View StepForm::moves_left_out() {
    if (task_.wrong == 0) return paragraph(say("Every move counts as right."), type::small).when(task_.right > 0);
    Views spaces;
    for (const TaskSurvey::Space& space : task_.spaces) {
        if (space.right > 0) continue;
        const std::string letter = task_.letter_of(space.cell);
        const Action accept = [this, cell = space.cell](App& app) {
            desk_.edit(app, desk_.manuscript().with_space_accepted(desk_.at(), cell));
        };
        spaces.push_back(button("accept " + letter, letter, accept,
                                {.tip = say("Count {space} as right", {{"space", letter}}), .font = type::note})
                             .high(34));
    }
    Views parts{paragraph(as_sentences({say_count("{count} other move is allowed, and counts as wrong.",
                                                  "{count} other moves are allowed, and count as wrong.", task_.wrong),
                                        say("Pick any that should be right:")}),
                          type::small)};
    if (!spaces.empty()) parts.push_back(grid(std::move(spaces), 6, 4));
    for (const TaskSurvey::Offer& offer : task_.offers) {
        const std::string words = offer_in_words(offer, desk_.step().solution);
        const Action accept = [this, offer](App& app) {
            desk_.edit(app, desk_.manuscript().with_offer_accepted(desk_.at(), offer));
        };
        parts.push_back(
            button({.id = "offer " + std::to_string(index(offer.kind)), .press = accept, .item = {.name = words}},
                   row({paragraph(words, type::small).wide(0).grows(),
                        label('+' + std::to_string(offer.more), type::sum, palette::quiet)})
                       .padded(9, 7)));
    }
    return column(std::move(parts), part_gap).padded(8, 7).on({.radius = 6, .fill = palette::rule.faded(0.13F)});
}

View StepForm::wrong_moves() {
    using enum SentenceSlot::Part;
    const StepDraft& step = desk_.step();
    Views lines;
    for (const StepDraft::Wrong& mistake : step.wrongs) {
        const std::size_t number = lines.size();
        lines.push_back(column({judged(false, decision_view(task_, mistake.moves), remove_wrong_button(number)),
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
