#include "learn/exercise/guide.hpp"

#include "bot/moves/steering.hpp"
#include "bot/pilot.hpp"
#include "engine/sys/language.hpp"
#include "learn/exercise/keys.hpp"

#include <algorithm>

namespace learn {

using rules::Action;

std::string KeyPrompt::wordsWith(const std::string& cap) const {
    if (!isHeld) {
        return cap;
    }
    return command == profile::Command::SoftDrop ? engine::tr("{} until it is down", cap)
                                                 : engine::tr("{} until it stops", cap);
}

Guide::Guide(const Exercise& exercise, std::span<const rules::Locked> locks,
             const rules::Game& game, rules::ActionSet rotations)
    : m_rotations(rotations) {
    const std::optional<bot::Line> outlines = outlinesAfter(exercise, locks);
    m_outlines = outlines.value_or(bot::Line());
    m_hasStrayed = !outlines;
    plan(game);
}

void Guide::follow(const rules::Game& game) {
    const auto reached = std::ranges::find_if(m_keys, [&game](const bot::PathStep& step) {
        return step.action != Action::HardDrop && step.to == game.piece();
    });
    if (reached != m_keys.end()) {
        m_keysDone = reached - m_keys.begin() + 1;
    } else if (game.piece() == m_start) {
        m_keysDone = 0;
    } else if (!isBeingMoved(game)) {
        plan(game);
    }
}

void Guide::plan(const rules::Game& game) {
    m_start = game.piece();
    m_keys.clear();
    m_keysDone = 0;
    if (m_outlines.empty() || !m_start) {
        return;
    }
    const bot::Placement& outline = m_outlines.front();
    rules::RuleSet rules = game.rules();
    for (const Action rotation : {Action::Anticlockwise, Action::HalfTurn}) {
        rules.actions.set(rotation,
                          rules.actions.contains(rotation) && m_rotations.contains(rotation));
    }
    rules::Game trial = game.withKeysUp();
    const bool needsHold = trial.lastPiece().kind != outline.piece.kind;
    if (needsHold) {
        rules::Events unheard;
        trial.apply({trial.time(), Action::Hold}, unheard);
    }
    if (const auto path = bot::findPath(trial.well(), trial.lastPiece(), outline, rules)) {
        m_keys = *path;
        if (needsHold) {
            m_keys.insert(m_keys.begin(), {Action::Hold, trial.lastPiece()});
        }
        m_keys.push_back({Action::HardDrop, outline.piece});
    }
}

std::vector<KeyPrompt> Guide::prompts() const {
    std::vector<KeyPrompt> prompts;
    for (const bot::PathStep& step : m_keys) {
        const bool dropsSoftly = step.action == Action::SoftDrop;
        if (!dropsSoftly || prompts.empty() ||
            prompts.back().command != profile::Command::SoftDrop) {
            prompts.push_back({profile::commandOf(step.action), step.slides || dropsSoftly});
        }
        prompts.back().isDone = &step - m_keys.data() < m_keysDone;
    }
    return prompts;
}

bool isBeingMoved(const rules::Game& game) {
    return game.isPressed(Action::Left) || game.isPressed(Action::Right) ||
           game.isPressed(Action::SoftDrop);
}

rules::ActionSet actionsUnusedIn(const Exercise& exercise) {
    rules::ActionSet unused(Action::SoftDrop, Action::Clockwise, Action::HalfTurn, Action::Hold);
    const rules::Game game(exercise.spec(), bot::botHandling);
    for (const rules::Input& input : inputsOfSolution(exercise, game, {})) {
        unused.set(input.action == Action::Anticlockwise ? Action::Clockwise : input.action, false);
    }
    unused.set(Action::Anticlockwise, unused.contains(Action::Clockwise));
    return unused;
}

} // namespace learn
