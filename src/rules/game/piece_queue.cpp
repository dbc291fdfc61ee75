#include "rules/game/piece_queue.hpp"

#include <algorithm>
#include <cassert>

namespace rules {

PieceQueue::PieceQueue(const GameSpec& spec)
    : randomiser{.random = Random(spec.start.seed),
                 .word = static_cast<std::uint32_t>(spec.start.seed)} {
    for (int number = 0; number < maxPreviews; ++number) {
        next[number] = draw(spec, number);
    }
}

PieceKind PieceQueue::deal(const GameSpec& spec) {
    assert(knownCount(spec) > 0);
    const PieceKind kind = next.front();
    std::shift_left(next.begin(), next.end(), 1);
    next.back() = draw(spec, dealt + maxPreviews);
    ++dealt;
    return kind;
}

int PieceQueue::knownCount(const GameSpec& spec) const {
    const auto length = static_cast<int>(spec.start.queue.size());
    return length == 0 || spec.start.resumption ? maxPreviews
                                                : std::min(length - dealt, maxPreviews);
}

PieceKind PieceQueue::draw(const GameSpec& spec, int number) {
    if (number < std::ssize(spec.start.queue)) {
        return spec.start.queue[number];
    }
    return spec.rules.randomiser->draw(randomiser);
}

} // namespace rules
