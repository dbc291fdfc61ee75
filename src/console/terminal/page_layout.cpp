#include "console/terminal/page_layout.hpp"

#include "engine/sys/text.hpp"

#include <algorithm>

namespace console {
namespace {

/// Pages are laid out for this many columns, and the least important parts go beyond the smallest.
constexpr int usualWidth = 80;

} // namespace

Spot spotOnPage(const Terminal& terminal, int column, int row) {
    return {std::max(terminal.size().column - usualWidth, 0) / 2 + column,
            (terminal.size().row - smallestTerminal.row) / 2 + row};
}

int TextColumn::width() const {
    return std::min(m_terminal.size().column, usualWidth) - m_column - 1;
}

void TextColumn::addLine(std::string_view text, Ink ink) {
    m_terminal.write(spotOnPage(m_terminal, m_column, m_row), text, ink);
    skip();
}

void TextColumn::addParagraph(std::string_view text, Ink ink) {
    std::u32string line;
    for (const std::string_view bytes : engine::split(text, ' ')) {
        const std::u32string word = engine::decoded(bytes);
        if (!line.empty() && std::ssize(line) + 1 + std::ssize(word) > width()) {
            addLine(engine::encoded(line), ink);
            line.clear();
        }
        line += line.empty() ? word : U' ' + word;
    }
    if (!line.empty()) {
        addLine(engine::encoded(line), ink);
    }
}

} // namespace console
