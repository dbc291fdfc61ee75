#include "notation/field_text.hpp"

#include "engine/sys/text.hpp"
#include "notation/fumen.hpp"
#include "notation/notation.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>
#include <vector>

namespace notation {
namespace {

/// A "#" is a block too, so it begins a comment only where it stands by itself.
std::string withoutComments(std::string_view text) {
    const std::string plain = engine::withUnixLineEnds(engine::withoutByteOrderMark(text));
    std::string kept;
    for (const std::string_view line : engine::split(plain, '\n')) {
        for (const std::string& word : engine::wordsIn(line)) {
            if (word == "#") {
                break;
            }
            kept += word + ' ';
        }
    }
    return kept;
}

void takeOptions(const std::string& comment, FieldText& field) {
    const std::vector<std::string> words = engine::wordsIn(comment);
    if (!words.empty()) {
        field.rows = engine::numberIn<int>(words.front());
    }
    const auto isOption = [](const std::string& word) { return word.starts_with('-'); };
    for (auto word = std::ranges::find_if(words, isOption); word != words.end();) {
        const auto next = std::find_if(word + 1, words.end(), isOption);
        std::string value;
        std::for_each(word + 1, next, [&value](const std::string& part) { value += part; });
        if (*word == "--patterns" || *word == "-p") {
            field.queue = value;
        } else if (*word == "--clear-line" || *word == "-c") {
            field.rows = engine::numberIn<int>(value);
        } else if (word->size() > 1) {
            field.warning += "the option " + *word + " in the fumen's comment is not used; ";
        }
        word = next;
    }
}

FieldText fieldOfFumen(const std::string& code) {
    const Fumen fumen = fumenIn(code);
    const FumenPage& page = fumen.pages.front();
    FieldText field{page.wellWithPiece()};
    if (page.isQuiz) {
        field.queue = (page.hold ? std::string{letterOf(*page.hold)} : "") + lettersOf(page.queue);
    } else {
        takeOptions(page.comment, field);
    }
    if (page.piece && !page.locks) {
        field.warning += "the page's piece does not lock, and is left out; ";
    }
    if (fumen.pages.size() > 1 || !fumen.damage.empty()) {
        field.warning += "only the first page is solved; ";
    }
    field.warning = field.warning.substr(0, field.warning.rfind(';'));
    return field;
}

} // namespace

FieldText fieldIn(std::string_view text, int width) {
    std::string plain = withoutComments(text);
    const auto codes = std::ranges::count(plain, '@');
    if (codes > 1) {
        throw std::invalid_argument("expected one board, found several fumen codes");
    }
    if (codes == 1 || plain.find("%40") != std::string::npos) {
        if (width != rules::standardWidth) {
            throw std::invalid_argument("a fumen code holds only a well of 10 columns");
        }
        return fieldOfFumen(plain);
    }

    std::ranges::replace(plain, '/', ' ');
    const std::vector<std::string> words = engine::wordsIn(plain);
    FieldText field;
    field.rows = words.empty() ? std::nullopt : engine::numberIn<int>(words.front());
    std::vector<std::string_view> rows;
    for (std::string_view word : std::span(words).subspan(field.rows ? 1 : 0)) {
        // Rows may also follow each other with nothing between them.
        const bool isWholeRows = word.size() % width == 0;
        const std::size_t length = isWholeRows ? static_cast<std::size_t>(width) : word.size();
        for (; !word.empty(); word.remove_prefix(length)) {
            rows.push_back(word.substr(0, length));
        }
    }
    field.well = wellFromRows(rows, width);
    return field;
}

} // namespace notation
