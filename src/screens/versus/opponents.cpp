#include "screens/versus/opponents.hpp"

#include "bot/levels.hpp"

#include <cassert>

namespace screens {

Opponent opponentAt(int level) {
    assert(level >= 1 && level <= bot::levelCount);
    switch (level) {
    case 1:
        return {"Moss", "..S.S.. .SSSSS. SS.S.SS SSSSSSS .SS.SS.",
                tr("Takes its time, and often fumbles a piece.")};
    case 2:
        return {"Pebble", ".#####. ##I#I## ####### ##...## .#####.",
                tr("Keeps a low stack, but never looks ahead.")};
    case 3:
        return {"Wren", "L.....L LLLLLLL L.LLL.L LLLOLLL .LLOLL.",
                tr("Plans for the next piece, and still slips.")};
    case 4:
        return {"Sprocket", "...Z... OOOOOOO OJOOOJO OOOOOOO O#.#.#O",
                tr("Steady, and rarely makes a mistake.")};
    case 5:
        return {"Comet", "I..I..I .IIIII. II.I.II IIIIIII .IJJJI.",
                tr("Plans four pieces ahead, and never slips.")};
    case 6:
        return {"Flint", "Z.....Z ZZZZZZZ ZOOZOOZ ZZZZZZZ .Z.Z.Z.",
                tr("Plans five pieces ahead, to build attacks.")};
    case 7:
        return {"Vesper", "TT...TT TTTTTTT T.ITI.T .TTTTT. ..T.T..",
                tr("Uses the whole queue, and wastes no time.")};
    default:
        return {"Zenith", "O.O.O.O OOOOOOO JZZJZZJ JJJJJJJ .JIIIJ.",
                tr("Searches widest, and attacks without rest.")};
    }
}

bool LadderReader::readMore() {
    if (m_isDone) {
        return false;
    }
    if (!m_history) {
        m_history.emplace(m_home, "versus");
    }
    m_isDone = !m_history->readMore();
    if (m_isDone) {
        m_ladder = session::Ladder(m_history->games());
    }
    return !m_isDone;
}

std::string LadderReader::nextStep() const {
    const int level = m_ladder.suggestion();
    return m_isDone ? tr("Next: {}, level {}", opponentAt(level).name, level) : "";
}

} // namespace screens
