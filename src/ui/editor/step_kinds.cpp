#include "ui/editor/step_kinds.hpp"

#include "ui/forms/dialogs.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui::editor {
namespace {

struct StepOffer {
    std::optional<Kind> kind;
    const char* name;
    const char* note;
};

constexpr std::array<StepOffer, 5> step_offers{
    {{Kind::show, sentence("Show a position"), sentence("Pupils look at it, and read what you tell them.")},
     {Kind::scores, sentence("Ask who scores what"), sentence("Bastide works out the answer, and likely wrong ones.")},
     {Kind::question, sentence("Ask a question of your own"), sentence("You write the question and its answers.")},
     {Kind::task, sentence("Set a task"), sentence("You play a move, and pupils must find it.")},
     {std::nullopt, sentence("Take in a puzzle"), sentence("A task that is ready-made, with its explanation.")}}};

class NewStepDialog : public Overlay {
public:
    explicit NewStepDialog(AddStep add) : add_(std::move(add)) {}

    void lay_out(const App& /*app*/, Page& page) override {
        dialog(page, say("Add a step"), 640, new_step_choices([this](App& app, std::optional<Kind> kind) {
                   app.pop();
                   add_(app, kind);
               }));
        page.start_focus_on("add 0");
    }

private:
    AddStep add_;
};

}  // namespace

std::string kind_name(Kind kind) {
    switch (kind) {
        case Kind::show: return say("Position");
        case Kind::scores: return say("Who scores?");
        case Kind::question: return say("Question");
        case Kind::task: return say("Task");
        case Kind::game: break;
    }
    return say("Free game");
}

art::Icon kind_icon(Kind kind) {
    switch (kind) {
        case Kind::show: return art::Icon::eye;
        case Kind::scores: return art::Icon::crown;
        case Kind::question: return art::Icon::help;
        case Kind::task: return art::Icon::person;
        case Kind::game: break;
    }
    return art::Icon::play;
}

View new_step_choices(const AddStep& add) {
    Views choices;
    for (const StepOffer& offer : step_offers) {
        const art::IconPicture picture{offer.kind ? kind_icon(*offer.kind) : art::Icon::bulb, palette::title};
        choices.push_back(option_button({.id = "add " + std::to_string(choices.size()),
                                         .press = [add, offer](App& app) { add(app, offer.kind); }},
                                        {picture, say(offer.name), say(offer.note)}, true)
                              .high(66));
    }
    return column(std::move(choices));
}

ScreenPtr new_step_dialog(AddStep add) { return std::make_unique<NewStepDialog>(std::move(add)); }

}  // namespace bastide::ui::editor
