// The values of a record, each of which gives what is asked of it or ends the reading with a fault.
#pragma once

#include "record/format.hpp"
#include "record/json_document.hpp"
#include "record/text.hpp"
#include "rules/spelling.hpp"

namespace bastide {

/// Unwinds the reading of a record at its first fault; `read_entries` catches it.
struct Unreadable {
    RecordError error;
    const nlohmann::json* where = nullptr;
};

/// A JSON value that knows where in the file it is.
class Entry {
public:
    Entry(const nlohmann::json& value, std::string key, const Offsets& offsets)
        : value_(&value), key_(std::move(key)), offsets_(&offsets) {}

    [[noreturn]] void fail(Fault fault = Fault::bad_value) const {
        throw Unreadable{{fault, as_written(), key_}, value_};
    }
    template <class T>
    T checked(const Result<T, RecordError>& read) const {
        if (read) return *read;
        RecordError error = read.error();
        error.key = key_;
        throw Unreadable{error, value_};
    }

    const nlohmann::json& value() const { return *value_; }
    std::vector<std::pair<std::string, Entry>> members_by_name() const {
        std::vector<std::pair<std::string, Entry>> entries;
        for (const auto& [name, member] : members())
            if (!member.is_null()) entries.emplace_back(name, Entry(member, path_to(name), *offsets_));
        return entries;
    }
    std::optional<Entry> find(std::string_view name) const {
        const nlohmann::json* member = last_written(name);
        if (member == nullptr || member->is_null()) return std::nullopt;
        return Entry(*member, path_to(name), *offsets_);
    }
    Entry need(std::string_view name) const {
        if (auto entry = find(name)) return *entry;
        throw Unreadable{{.fault = Fault::missing_key, .key = path_to(name)}, key_.empty() ? nullptr : value_};
    }
    std::vector<Entry> items() const {
        constexpr std::size_t most = 10'000;  // far past any game, and few enough to fit a record when written again
        if (!value_->is_array() || value_->size() > most) fail();
        std::vector<Entry> entries;
        for (const nlohmann::json& item : *value_) entries.emplace_back(item, key_, *offsets_);
        return entries;
    }
    std::vector<Entry> items(std::string_view name) const {
        const auto list = find(name);
        return list ? list->items() : std::vector<Entry>();
    }

    /// For an object of which every key bears on the replay.
    void allow_only(Keys known) const {
        for (const auto& [name, member] : members())
            if (!is_among(name, known)) fail_key(name, member, probably_meant(name, known));
    }
    /// For any other. A key that is there, be it null, was not the one meant.
    void refuse_near_misses(Keys known) const {
        std::vector<std::string_view> missing;
        for (std::string_view name : known)
            if (last_written(name) == nullptr) missing.push_back(name);
        for (const auto& [name, member] : members())
            if (const auto meant = probably_meant(name, missing); meant && !is_among(name, known))
                fail_key(name, member, meant);
    }
    std::string unknown_keys(Keys known) const {
        nlohmann::json others;
        for (const auto& [name, member] : members())
            if (!is_among(name, known)) others[name] = member;
        return others.empty() ? std::string() : others.dump();
    }

    std::string as_written() const { return value_->is_string() ? value_->get<std::string>() : value_->dump(); }
    std::string text() const {
        if (!value_->is_string()) fail();
        return as_written();
    }
    bool flag() const {
        const auto value = flag_of(*value_);
        if (!value) fail();
        return *value;
    }
    std::int64_t number(std::int64_t least, std::int64_t most) const {
        const auto value = whole_number_of(*value_);
        if (!value || *value < least || *value > most) fail();
        return *value;
    }
    double seconds() const {
        const auto value = value_->is_string() ? nlohmann::json::parse(folded(text()), nullptr, false) : *value_;
        if (!value.is_number() || value < 0) fail();
        return value.get<double>();
    }
    template <class Enum, std::size_t Count>
    Enum one_of(const spelling::Words<Count>& words, Fault fault = Fault::bad_value) const {
        const auto value = spelling::read<Enum>(words, trimmed(folded(text())));
        if (!value) fail(fault);
        return *value;
    }
    std::vector<DesignId> designs() const {
        std::vector<DesignId> list;
        for (const Entry& item : items()) {
            const auto design = find_design(trimmed(folded(item.text())));
            if (!design) item.fail(Fault::unknown_tile);
            list.push_back(*design);
        }
        return list;
    }

private:
    static bool is_among(std::string_view typed, Keys names) {
        return std::ranges::count(names, trimmed(folded(typed))) > 0;
    }
    const nlohmann::json::object_t& members() const {
        if (!value_->is_object()) fail();
        return value_->get_ref<const nlohmann::json::object_t&>();
    }
    const nlohmann::json* last_written(std::string_view name) const {
        const nlohmann::json* last = nullptr;
        for (const auto& [typed, member] : members())
            if (spells(typed, name) && (last == nullptr || offsets_->at(&member) > offsets_->at(last))) last = &member;
        return last;
    }
    [[noreturn]] void fail_key(const std::string& name, const nlohmann::json& member,
                               std::optional<std::string_view> meant) const {
        throw Unreadable{
            {.fault = Fault::unknown_key, .word = name, .key = key_, .meant = std::string(meant.value_or(""))},
            &member};
    }
    std::string path_to(std::string_view name) const { return (key_.empty() ? "" : key_ + ".") + std::string(name); }

    const nlohmann::json* value_;
    std::string key_;
    const Offsets* offsets_;
};

/// Reads a JSON object with `read`, which is given its `Entry`. A fault comes back with its line.
template <class T, class Read>
Result<T, RecordError> read_entries(std::string_view text, const Read& read) {
    const auto document = read_json(text);
    if (!document) return document.error();
    if (!document->is_object()) return RecordError{Fault::not_a_record};
    const Offsets offsets = offsets_in(*document, text);
    try {
        return read(Entry(*document, "", offsets));
    } catch (const Unreadable& unreadable) {
        RecordError error = unreadable.error;
        if (unreadable.where != nullptr) error.line = line_at(text, offsets.at(unreadable.where));
        return error;
    }
}

}  // namespace bastide
