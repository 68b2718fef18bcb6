#include "ui/words/sums.hpp"

#include "record/text.hpp"
#include "ui/words/explanation.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

std::string term_of(ScoreLine line, Noun noun) {
    const std::initializer_list<Named> each{{"each", line.each}};
    const std::initializer_list<Named> points{{"points", line.count * line.each}};
    switch (line.reason) {
        case Reason::tiles: return say_count("{count} tile × {each}", "{count} tiles × {each}", line.count, each);
        case Reason::coats_of_arms:
            return say_count("{count} coat of arms × {each}", "{count} coats of arms × {each}", line.count, each);
        case Reason::own_tile:
            if (noun == Noun::shrine) return say("{points} for the shrine", points);
            return noun == Noun::garden ? say("{points} for the garden", points)
                                        : say("{points} for the monastery", points);
        case Reason::neighbours:
            return say_count("{count} neighbour × {each}", "{count} neighbours × {each}", line.count, each);
        case Reason::cities:
            return say_count("{count} finished city × {each}", "{count} finished cities × {each}", line.count, each);
        case Reason::roads:
            return say_count("{count} finished road × {each}", "{count} finished roads × {each}", line.count, each);
        case Reason::pig: return say("{points} for the pig", points);
        case Reason::pigsty: return say("{points} for the pigsty", points);
        case Reason::fairy: return say("{points} for the fairy", points);
        case Reason::most_goods: break;
    }
    return say("{points} for holding the most", points);
}

void add_to(Sum& sum, const Sum& more, bool joins_like_lines) {
    sum.remarks.add(more.remarks);
    for (ScoreLine line : more.lines) {
        const auto like = std::ranges::find_if(
            sum.lines, [&](ScoreLine known) { return known.reason == line.reason && known.each == line.each; });
        if (joins_like_lines && like != sum.lines.end())
            like->count += line.count;
        else
            sum.lines.push_back(line);
    }
}

}  // namespace

std::string terms_of(const Sum& sum, const Feature& scored) {
    if (sum.remarks.has(Remark::not_last)) return say("No leader is last");
    std::string text;
    for (ScoreLine line : sum.lines) text += (text.empty() ? "" : " + ") + term_of(line, noun_for(scored));
    return text;
}

std::string equation(const std::string& terms, int points) { return terms + " = " + std::to_string(points); }

std::string sum_text(const Sum& sum, const Feature& scored) { return equation(terms_of(sum, scored), sum.total()); }

bool repeats_title(const Explanation& explanation, const std::string& label) {
    return explanation.owners.size() == 1 && explanation.title.find(label) != std::string::npos;
}

bool spells_out(std::string_view text, const std::string& terms, int points) {
    return holds_whole(plain_text(text), plain_text(equation(terms, points)));
}

bool holds_whole(std::string_view text, std::string_view words) {
    const auto is_digit_at = [&](std::size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
    for (std::size_t at = text.find(words); at != std::string_view::npos; at = text.find(words, at + 1))
        if ((at == 0 || !is_digit_at(at - 1)) && !is_digit_at(at + words.size())) return true;
    return false;
}

std::vector<SharedSum> shared_sums(std::span<const Payment> payments) {
    std::vector<SharedSum> shared;
    for (const Payment& payment : payments) {
        const auto same =
            std::ranges::find_if(shared, [&](const SharedSum& known) { return known.sum.lines == payment.sum.lines; });
        if (same == shared.end())
            shared.push_back({{payment.seat}, payment.sum});
        else
            same->seats.add(payment.seat);
    }
    return shared;
}

std::vector<Payment> gathered(std::span<const Award> awards, Source source) {
    std::vector<Payment> totals;
    for (const Award& award : awards) {
        if (award.source != source) continue;
        for (const Payment& payment : award.payments) {
            const auto known = std::ranges::find(totals, payment.seat, &Payment::seat);
            if (known == totals.end())
                totals.push_back(payment);
            else
                add_to(known->sum, payment.sum, !award.fields.empty());
        }
    }
    return totals;
}

}  // namespace bastide::ui
