// A person's progress as JSON.
#include "record/entry.hpp"
#include "record/progress.hpp"

namespace bastide {
namespace {

constexpr spelling::Words<3> grade_words{"right", "helped", "missed"};
constexpr spelling::Words<13> progress_keys{"format",      "version", "name",    "lessons", "form",
                                            "first_tries", "solved",  "answers", "repeats", "practised",
                                            "retired",     "dailies", "best_run"};

std::string word_in(const Entry& entry) {
    std::string word(trimmed(entry.as_written()));
    if (entry.value().is_structured() || entry.value().is_null() || word.empty() || word.size() > longest_word)
        entry.fail();
    return word;
}

Day day_in(const Entry& entry) {
    const std::optional<Day> day = read_day(trimmed(folded(entry.text())));
    if (!day) entry.fail();
    return *day;
}

int count_in(const Entry& entry, int least = 0, int most = most_answers) {
    return static_cast<int>(entry.number(least, most));
}

Progress::Stamp stamp_in(const Entry& entry) {
    return Progress::Stamp(entry.number(0, static_cast<std::int64_t>(latest_stamp)));
}

Progress::Answer answer_in(const Entry& entry) {
    return {stamp_in(entry.need("stamp")), entry.need("grade").one_of<Grade>(grade_words)};
}

Progress::Repeat repeat_in(const Entry& entry) {
    const Entry code = entry.need("code");
    if (code.text().size() > longest_code) code.fail();
    return {count_in(entry.need("answers"), 1),
            day_in(entry.need("day")),
            count_in(entry.need("step")),
            folded(word_in(entry.need("kind"))),
            folded(word_in(entry.need("subject"))),
            count_in(entry.need("rating"), 0, highest_rating),
            code.text()};
}

void check_progress_format(const Entry& root) {
    const auto format = root.find("format");
    if (!format || !spells(format->as_written(), progress_format)) throw Unreadable{{Fault::not_a_record}};
    const Entry version = root.need("version");
    if (version.number(1, INT64_MAX) > progress_version) version.fail(Fault::newer_version);
    root.refuse_near_misses(progress_keys);
}

std::string learner_in(const Entry& entry) {
    std::string name(trimmed(entry.text()));
    if (plain_text(name) != name || code_points(name) > max_name_length) entry.fail(Fault::bad_name);
    return name;
}

Progress progress_in(const Entry& root) {
    check_progress_format(root);
    Progress read;
    for (const Entry& lesson : root.items("lessons")) read.lessons.insert(folded(word_in(lesson)));
    if (const auto form = root.find("form")) read.form = {stamp_in(form->need("stamp")), form->need("short").flag()};
    for (const Entry& each : root.items("first_tries"))
        read.first_tries[word_in(each.need("puzzle"))] = {answer_in(each),
                                                          count_in(each.need("rating"), 0, highest_rating)};
    for (const Entry& puzzle : root.items("solved")) read.solved.insert(word_in(puzzle));
    for (const Entry& each : root.items("answers"))
        read.answers[folded(word_in(each.need("subject")))].insert(answer_in(each));
    for (const Entry& each : root.items("repeats")) {
        const Progress::Repeat repeat = repeat_in(each);
        read.repeats[repeat_key(repeat.kind, repeat.code)] = repeat;
    }
    for (const Entry& each : root.items("retired"))
        read.retired[folded(word_in(each.need("key")))] = {count_in(each.need("answers"), 1), day_in(each.need("day"))};
    for (const Entry& each : root.items("practised"))
        read.practised[day_in(each.need("day"))] = count_in(each.need("done"));
    for (const Entry& day : root.items("dailies")) read.dailies.insert(day_in(day));
    if (const auto best = root.find("best_run")) read.best_run = count_in(*best);

    const auto name = root.find("name");
    Progress progress{name ? learner_in(*name) : ""};
    merge(progress, read);
    return progress;
}

using Written = nlohmann::ordered_json;

Written with_answer(Written entry, Progress::Answer answer) {
    entry["grade"] = grade_words[index(answer.grade)];
    entry["stamp"] = answer.stamp;
    return entry;
}

// An item to a line: short enough for a browser's storage, and a fault's line number means something.
std::string laid_out(const Written& document) {
    const auto compact = [](const Written& value) {
        return value.dump(-1, ' ', false, Written::error_handler_t::replace);
    };
    std::string text = "{";
    for (const auto& [key, value] : document.items()) {
        text += (text.size() > 1 ? ",\n \"" : "\n \"") + key + "\": ";
        if (!value.is_array() || !value.front().is_object()) {
            text += compact(value);
            continue;
        }
        for (const Written& item : value) text += (&item == &value.front() ? "[\n  " : ",\n  ") + compact(item);
        text += "\n ]";
    }
    return text + "\n}\n";
}

}  // namespace

bool is_progress(std::string_view file_name, std::string_view text) {
    if (folded(file_name).ends_with(progress_extension)) return true;
    const auto document = read_json(text);
    if (!document) return text.substr(0, 60).find("\"bastide-progress\"") != std::string_view::npos;
    const nlohmann::json* format = member_of(*document, "format");
    return format != nullptr && format->is_string() && spells(format->get<std::string>(), progress_format);
}

std::string write_progress(const Progress& progress) {
    Written file{{"format", progress_format}, {"version", progress_version}, {"name", progress.name}};
    for (const std::string& lesson : progress.lessons) file["lessons"].push_back(lesson);
    if (progress.form != Progress::Form())
        file["form"] = {{"short", progress.form.is_short}, {"stamp", progress.form.chosen}};
    for (const auto& [puzzle, first] : progress.first_tries)
        file["first_tries"].push_back(with_answer({{"puzzle", puzzle}, {"rating", first.rating}}, first.answer));
    for (const std::string& puzzle : progress.solved) file["solved"].push_back(puzzle);
    for (const auto& [subject, answers] : progress.answers)
        for (const Progress::Answer& answer : answers)
            file["answers"].push_back(with_answer({{"subject", subject}}, answer));
    for (const auto& [key, repeat] : progress.repeats)
        file["repeats"].push_back({{"kind", repeat.kind},
                                   {"subject", repeat.subject},
                                   {"rating", repeat.rating},
                                   {"day", write_day(repeat.day)},
                                   {"step", repeat.step},
                                   {"answers", repeat.answers},
                                   {"code", repeat.code}});
    for (const auto& [key, retired] : progress.retired)
        file["retired"].push_back({{"key", key}, {"day", write_day(retired.day)}, {"answers", retired.answers}});
    for (const auto& [day, count] : progress.practised)
        file["practised"].push_back({{"day", write_day(day)}, {"done", count}});
    for (Day day : progress.dailies) file["dailies"].push_back(write_day(day));
    if (progress.best_run > 0) file["best_run"] = progress.best_run;
    return laid_out(file);
}

Result<Progress, RecordError> read_progress(std::string_view text) { return read_entries<Progress>(text, progress_in); }

}  // namespace bastide
