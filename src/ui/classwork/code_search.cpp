#include "ui/classwork/code_search.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <optional>

#include "record/characters.hpp"
#include "record/text.hpp"
#include "ui/classwork/code_symbols.hpp"

namespace bastide::ui {
namespace {

/// What lies between two runs of letters and digits.
enum class Joint : std::uint8_t {
    none,
    dash,
    wrap,   // a dash, at which the line was broken
    line,   // a line break, with any marks of quoting
    space,  // or whatever else a child puts between groups
    stray,  // a sign or two, perhaps in a symbol's place
};

/// A run of ASCII letters and digits.
struct CodePiece {
    std::size_t from = 0, to = 0;
    Joint joint = Joint::none;  ///< Before it.
    std::string symbols;
    bool has_digit = false, has_small = false, has_capital = false;  ///< As typed.

    bool is_mixed() const { return has_digit && (has_small || has_capital); }
};

// With one kind of dash, of space and of line end, ordinary letters for full-width ones, and nothing that is unseen.
std::u32string evened_out(std::u32string_view text) {
    constexpr char32_t minus = 0x2212, long_vowel_mark = 0x30FC, wide_first = 0xFF01, wide_last = 0xFF5E;
    std::u32string even;
    for (std::size_t at = 0; at < text.size(); ++at) {
        char32_t point = text[at];
        if (point >= wide_first && point <= wide_last) point = point - wide_first + '!';
        const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(point));
        if (category == UTF8PROC_CATEGORY_CF || text.substr(at).starts_with(U"\r\n")) continue;
        const bool follows_ascii = !even.empty() && even.back() < 0x80;  // Japanese keyboards type it for a hyphen.
        if (category == UTF8PROC_CATEGORY_PD || point == minus || (point == long_vowel_mark && follows_ascii))
            point = '-';
        if (category == UTF8PROC_CATEGORY_ZS || point == '\t') point = ' ';
        if (category == UTF8PROC_CATEGORY_ZL || point == '\r' || point == '\v') point = '\n';
        even += point;
    }
    return even;
}

Joint joint_of(std::u32string_view gap) {
    const auto holds_only = [gap](std::u32string_view signs) { return gap.find_first_not_of(signs) == gap.npos; };
    const std::size_t line_end = gap.find('\n');
    if (line_end != gap.npos) {
        // A mail's source ends a broken line with "=".
        if (line_end != gap.rfind('\n') || !holds_only(U"\n ->|=")) return Joint::none;
        return gap.starts_with('-') || gap.ends_with('-') ? Joint::wrap : Joint::line;
    }
    if (gap.size() <= 2 && holds_only(U"-")) return Joint::dash;
    if (gap.size() <= 4 && holds_only(U" -_./")) return Joint::space;
    return gap.size() <= 2 && (gap.find(' ') == gap.npos || holds_only(U" ?")) ? Joint::stray : Joint::none;
}

std::vector<CodePiece> pieces_of(std::u32string_view text) {
    std::vector<CodePiece> pieces;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char symbol = code_symbol_for(text[at]);
        if (symbol == '\0') continue;
        if (pieces.empty())
            pieces.push_back({at});
        else if (const std::size_t last = pieces.back().to; last != at)
            pieces.push_back({at, at, joint_of(text.substr(last, at - last))});
        CodePiece& piece = pieces.back();
        piece.to = at + 1;
        piece.symbols += symbol;
        (text[at] <= '9' ? piece.has_digit : text[at] <= 'Z' ? piece.has_capital : piece.has_small) = true;
    }
    return pieces;
}

class CodeSearch {
public:
    CodeSearch(std::string_view bytes, std::span<const std::string> tags)
        : text_(evened_out(characters_of(bytes))), pieces_(pieces_of(text_)), tags_(tags) {}

    std::vector<FoundCode> run(std::size_t most) {
        std::vector<FoundCode> found;
        for (std::size_t first = 0; first < pieces_.size() && found.size() < most;) {
            std::optional<std::size_t> end = end_of_sound_code(first);
            if (!end) end = end_of_mistyped_code(first);
            if (!end) {
                ++first;
                continue;
            }
            std::string symbols = symbols_of(first, *end);
            if (!is_sound_code(symbols)) symbols.clear();
            found.push_back({std::move(symbols), as_typed(first, *end), words_near(first, *end)});
            after_last_ = pieces_[*end - 1].to;
            first = *end;
        }
        return found;
    }

private:
    Joint joint_before(std::size_t at) const { return at < pieces_.size() ? pieces_[at].joint : Joint::none; }
    std::size_t length_of(std::size_t at) const { return pieces_[at].symbols.size(); }

    std::string symbols_of(std::size_t first, std::size_t end) const {
        std::string symbols;
        for (; first < end; ++first) symbols += pieces_[first].symbols;
        return symbols;
    }

    bool has_known_tag(std::size_t first) const {
        std::string tag = pieces_[first].symbols.substr(0, code_group);
        if (tag.size() < code_group && joint_before(first + 1) != Joint::none)
            tag += pieces_[first + 1].symbols.substr(0, code_group - tag.size());
        return std::ranges::find(tags_, tag) != tags_.end();
    }

    // Words can't be tags, since this asks for a true digit, and nor can dates and numbers.
    bool begins_like_a_tag(std::size_t first) const {
        const CodePiece& piece = pieces_[first];
        return piece.symbols.size() > 1 && text_[piece.from] > '0' && text_[piece.from] <= '9' &&
               piece.symbols[1] > '9';
    }

    // A symbol dropped or added leaves a group of odd length in the middle, and what ends there must not be tried.
    bool runs_on_like_a_slip(std::size_t end) const {
        std::size_t more = 0;
        for (; joint_before(end) == Joint::dash && more < longest_hand_in_code; ++end) more += length_of(end);
        return more % 2 == 1 && length_of(end - 1) <= code_group + 1;
    }

    std::optional<std::size_t> end_of_sound_code(std::size_t first) const {
        const bool is_known = has_known_tag(first);
        if (!is_known && !begins_like_a_tag(first)) return std::nullopt;
        CodeCheck check;
        std::size_t length = 0, in_group = 0;
        for (std::size_t end = first + 1; length < longest_hand_in_code; ++end) {
            check.add(pieces_[end - 1].symbols);
            length += length_of(end - 1);
            in_group += length_of(end - 1);
            if (!is_known && in_group > code_group + 1) break;
            if (check.holds() && !runs_on_like_a_slip(end)) return end;

            const Joint joint = joint_before(end);
            const bool is_dashed = joint == Joint::dash || joint == Joint::wrap;
            if (joint == Joint::none || joint == Joint::stray || (!is_dashed && has_known_tag(end))) break;
            if (in_group == code_group || (is_known && is_dashed))
                in_group = 0;
            else if (joint != Joint::line || (in_group != length && in_group + length_of(end) > code_group + 1))
                break;
        }
        return std::nullopt;
    }

    // "…-055 i think": it would fit into the last group, but is likelier the next word.
    bool is_word_after_code(std::size_t first, std::size_t next) const {
        const CodePiece& piece = pieces_[next];
        const bool is_spaced = joint_before(first + 1) != Joint::dash;
        if (next - first < 3 || length_of(next - 1) >= code_group || joint_before(next + 1) == Joint::dash)
            return false;
        if (is_spaced && joint_before(next + 1) != Joint::none && pieces_[next + 1].is_mixed()) return false;
        if (!is_spaced && length_of(next - 1) == code_check_length) return true;
        return !piece.has_digit && (piece.has_small || length_of(next) == 1);
    }

    // Whether a mistyped code goes on with the piece at `next`. It had better take a word too many than stop short.
    bool goes_on(std::size_t first, std::size_t next) const {
        const Joint joint = joint_before(next);
        if (joint == Joint::dash) return true;
        if (joint == Joint::none || has_known_tag(next)) return false;
        if (joint == Joint::wrap) return true;
        const CodePiece& piece = pieces_[next];
        const std::size_t both = length_of(next - 1) + length_of(next);
        const bool has_same_case = pieces_[first].has_small ? !piece.has_capital : !piece.has_small;
        const bool is_spaced = joint_before(first + 1) != Joint::dash;
        if (joint == Joint::stray)
            return both <= code_group || text_[piece.from - 1] == '-' || text_[piece.from - 2] == '-' ||
                   (is_spaced && has_same_case && (piece.has_digit || piece.has_capital));
        if (!has_same_case || length_of(next) > 2 * code_group + 1 || is_word_after_code(first, next)) return false;
        if (both <= code_group || joint_before(next + 1) == Joint::dash)
            return !begins_like_a_tag(next) || length_of(next - 1) <= code_group;
        return is_spaced && (length_of(next - 1) == code_group || piece.is_mixed() || joint == Joint::space) &&
               (piece.has_digit || piece.has_capital || length_of(next - 1) == code_group);
    }

    // Dashed groups, of which at most one is not as long as it should be.
    bool has_shape_of_code(std::size_t first, std::size_t end) const {
        std::size_t misfits = 0;
        for (std::size_t at = first; at + 1 < end; ++at) {
            if (joint_before(at + 1) != Joint::dash && joint_before(at + 1) != Joint::wrap) return false;
            if (length_of(at) + 1 < code_group || length_of(at) > code_group + 1) return false;
            misfits += length_of(at) == code_group ? 0 : 1;
        }
        const std::span<const CodePiece> rest = std::span(pieces_).subspan(first + 1, end - first - 1);
        return rest.size() >= 2 && misfits <= 1 && length_of(end - 1) <= code_group + 2 &&
               joint_before(first) != Joint::dash && std::ranges::any_of(rest, &CodePiece::is_mixed);
    }

    std::optional<std::size_t> end_of_mistyped_code(std::size_t first) const {
        const CodePiece& piece = pieces_[first];
        const Joint second = joint_before(first + 1);
        const bool is_unlike_prose = piece.has_digit || second == Joint::dash || second == Joint::wrap ||
                                     (second != Joint::none && (!piece.has_small || pieces_[first + 1].is_mixed()));
        if (!is_unlike_prose) return std::nullopt;
        // Only as far as will show whether it begins like a code, since a table of figures would run on and on.
        std::size_t end = first + 1;
        std::string symbols = piece.symbols;
        const auto extend_to = [&](std::size_t length) {
            for (; symbols.size() < length && goes_on(first, end); ++end) symbols += pieces_[end].symbols;
        };
        extend_to(shortest_code);
        if (symbols.size() + 1 < shortest_code) return std::nullopt;
        std::vector<std::pair<std::string_view, std::size_t>> meant;  // a tag, and how much was typed for it
        for (const std::string& tag : tags_)
            for (std::size_t typed = code_group - 1; typed <= code_group + 1; ++typed)
                if (is_one_slip_from(tag, std::string_view(symbols).substr(0, typed))) meant.emplace_back(tag, typed);
        if (meant.empty() &&
            !(begins_like_a_tag(first) && length_of(first) <= code_group + 1 && second != Joint::space))
            return std::nullopt;

        extend_to(longest_hand_in_code);
        const std::span<const CodePiece> all = std::span(pieces_).subspan(first, end - first);
        const bool looks_typed = std::ranges::any_of(all, &CodePiece::is_mixed) || !piece.has_small;
        const bool is_nearly_known =
            !meant.empty() && begins_like_a_tag(first) && std::ranges::count_if(all, &CodePiece::is_mixed) >= 3;
        if (has_shape_of_code(first, end) ||
            ((has_known_tag(first) || is_nearly_known) && looks_typed && symbols.size() <= longest_hand_in_code))
            return end;
        for (const auto& [tag, typed] : meant) {
            CodeCheck check;
            check.add(tag);
            for (std::size_t at = first, length = 0; at < end; length += length_of(at++)) {
                check.add(std::string_view(pieces_[at].symbols)
                              .substr(std::min(typed - std::min(typed, length), length_of(at))));
                if (check.holds()) return at + 1;
            }
        }
        return std::nullopt;
    }

    std::string as_typed(std::size_t first, std::size_t end) const {
        std::u32string typed;
        for (std::size_t at = first; at < end; ++at) {
            const Joint joint = at == first ? Joint::none : joint_before(at);
            const bool splits_group = joint == Joint::line && length_of(at - 1) != code_group;
            if (joint == Joint::stray)
                typed += text_.substr(pieces_[at - 1].to, pieces_[at].from - pieces_[at - 1].to);
            else if (joint != Joint::none && !splits_group)
                typed += '-';
            typed += text_.substr(pieces_[at].from, pieces_[at].to - pieces_[at].from);
        }
        return plain_text(utf8_of(typed));
    }

    // The last "From:" line of a mail, in any of our languages.
    static std::u32string_view sender_in(std::u32string_view text) {
        std::u32string_view sender;
        while (!text.empty()) {
            const std::u32string_view line = text.substr(0, text.find('\n'));
            for (const std::u32string_view head : {U"From:", U"Von:", U"De :", U"De:"})
                if (line.starts_with(head)) sender = line.substr(0, line.find(U" <"));
            text.remove_prefix(std::min(text.size(), line.size() + 1));
        }
        return sender;
    }

    // The rest of its line. Unless that begins with "Name:" or the like, a chat or a file has the name on the one
    // before.
    std::string words_near(std::size_t first, std::size_t end) const {
        constexpr std::size_t most_before = 60, most_after = 30;
        const auto stripped = [](std::u32string_view words) {
            constexpr std::u32string_view filling = U" \n>|\",;-";
            words.remove_prefix(std::min(words.size(), words.find_first_not_of(filling)));
            return words.substr(0, words.find_last_not_of(filling) + 1);
        };
        const std::u32string_view all =
            std::u32string_view(text_).substr(after_last_, pieces_[first].from - after_last_);
        const std::u32string_view line = all.substr(all.rfind('\n') + 1);
        std::u32string before(stripped(line));
        if (line.find_first_of(U":;,") == line.npos) {
            const std::u32string_view earlier = stripped(all.substr(0, all.size() - line.size()));
            const std::u32string_view above = earlier.substr(earlier.rfind('\n') + 1);
            const bool is_last_codes =
                after_last_ > 0 && all.find('\n') >= static_cast<std::size_t>(above.data() - all.data());
            if (!is_last_codes) before = stripped(std::u32string(stripped(above)) + U' ' + before);
        }
        if (const std::u32string_view sender = sender_in(all); !sender.empty()) before = sender;
        if (before.size() > most_before)
            before = before.substr(0, most_before / 2) + U'…' + before.substr(before.size() - most_before / 2);
        std::u32string_view after = std::u32string_view(text_).substr(pieces_[end - 1].to, most_after);
        after = stripped(after.substr(0, after.find('\n')));
        if (after.size() == 1) after = {};  // a full stop
        return plain_text(utf8_of(before + (before.empty() || after.empty() ? U"" : U" … ") + std::u32string(after)));
    }

    std::u32string text_;
    std::vector<CodePiece> pieces_;
    std::span<const std::string> tags_;
    std::size_t after_last_ = 0;  ///< In the text, where the last code ended.
};

}  // namespace

std::vector<FoundCode> find_codes(std::string_view bytes, std::span<const std::string> tags, std::size_t most) {
    return CodeSearch(bytes, tags).run(most);
}

}  // namespace bastide::ui
