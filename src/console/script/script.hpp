#pragma once

#include "notation/fumen.hpp"
#include "profile/settings/settings.hpp"
#include "rules/game/game.hpp"
#include "rules/spec/game_spec.hpp"

#include <functional>
#include <stdexcept>
#include <string_view>
#include <variant>
#include <vector>

/// The lines of a script, as values.
namespace console::script {

inline constexpr std::size_t maxMebibytes = 16;

struct New {
    rules::GameSpec spec;
};
struct Set {
    profile::Setting setting;
    profile::Value value;
};
struct Board {
    rules::Well well;
    /// This says what a fumen had besides, if anything.
    std::string warning{};
};

struct Page {
    notation::FumenPage page;
};
struct Queue {
    std::vector<rules::PieceKind> kinds;
};
struct Place {
    rules::Piece piece;
};
struct KeyEvent {
    rules::Action action;
    bool press;
    bool release;
};
struct Wait {
    rules::Time span;
};
struct Frames {
    int count;
};

struct Show {};
/// A line that changes the rules does nothing by itself. Each New that follows it has the change.
struct RulesChanged {};

using Command =
    std::variant<New, Set, Board, Page, Queue, Place, KeyEvent, Wait, Frames, Show, RulesChanged>;

/// Says what was expected, and where.
class Error : public std::runtime_error {
public:
    Error(int line, const std::string& cause)
        : std::runtime_error("line " + std::to_string(line) + ": " + cause) {}
};

/// Gives each command to `execute`, which may throw std::invalid_argument. That, a wrong line, and
/// waits that add up to over 24 hours all come out as Error.
void forEachCommand(std::string_view text, const std::function<void(const Command&)>& execute);

} // namespace console::script
