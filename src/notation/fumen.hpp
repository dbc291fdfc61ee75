#pragma once

#include "rules/board/position.hpp"

#include <string>
#include <string_view>
#include <vector>

/// Fumen is the code in which players share positions. Every function throws
/// std::invalid_argument with the cause.
namespace notation {

inline constexpr std::size_t mostFumenPages = 2000;

/// One page, before its piece locks.
struct FumenPage {
    rules::Well well{rules::standardWidth};
    /// Hold and queue come from a quiz comment. Without one, the queue is the pieces of this page
    /// and the later ones.
    std::optional<rules::PieceKind> hold{};
    std::vector<rules::PieceKind> queue{};
    /// This is where the page puts its piece.
    std::optional<rules::Piece> piece{};
    bool locks = true;
    /// This is printable, and lacks any quiz. It stays from page to page until another is given.
    std::string comment{};

    /// Whether the hold and the queue come from a quiz.
    bool isQuiz = false;

    /// This is empty unless the page has a piece that locks.
    [[nodiscard]] std::optional<rules::Piece> lockedPiece() const {
        return locks ? piece : std::nullopt;
    }
    [[nodiscard]] rules::Position position() const;
    /// Returns the stack with the page's piece in it, if that locks. Full rows are still there.
    [[nodiscard]] rules::Well wellWithPiece() const;
};

struct Fumen {
    /// There is at least one.
    std::vector<FumenPage> pages;
    /// This is what the last page leaves.
    FumenPage end{};
    /// Unless this is empty, it says why the pages end before the code does.
    std::string damage{};

    [[nodiscard]] std::vector<rules::Piece> lockedPieces() const;
};

/// Tells a code, or a link that holds one, from rows and from a name. It need not be valid.
inline bool resemblesFumen(std::string_view text) {
    return text.find_first_of("@%") != std::string_view::npos;
}

/// Reads a code of version 115 or 110, or a link that holds one.
Fumen fumenIn(std::string_view text);

/// Writes one page, with the hold and the queue as a quiz.
std::string fumenOf(const rules::Position& position);
/// Writes each page's well, piece and comment, and any hold and queue as a quiz. Every piece locks.
std::string fumenOfPages(std::span<const FumenPage> pages);

/// Makes a page for each of the pieces, which are played one after another from `well`.
std::vector<FumenPage> pagesOf(rules::Well well, std::span<const rules::Piece> pieces);

} // namespace notation
