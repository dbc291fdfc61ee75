#pragma once

#include "console/terminal/terminal.hpp"

#include <string_view>

/// A page stands in the middle of the terminal, and counts its columns and rows from its own
/// corner.
namespace console {

inline constexpr Spot smallestTerminal{60, 24};

/// Returns where a column and a row of the page are in the terminal.
Spot spotOnPage(const Terminal& terminal, int column, int row);

/// Writes one text below another, from a column of the page to its right edge.
class TextColumn {
public:
    TextColumn(Terminal& terminal, int column, int row)
        : m_terminal(terminal), m_column(column), m_row(row) {}

    [[nodiscard]] int width() const;

    /// The text takes one row, even if it is empty or too long.
    void addLine(std::string_view text, Ink ink = ink::plain);
    /// The text is wrapped, and an empty one takes no row.
    void addParagraph(std::string_view text, Ink ink = ink::plain);
    void skip(int rows = 1) { m_row += rows; }

private:
    Terminal& m_terminal;
    int m_column;
    int m_row;
};

} // namespace console
