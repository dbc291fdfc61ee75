#include "replay/match_replay.hpp"

#include "replay/blocks.hpp"
#include "replay/match_recorder.hpp"

namespace replay {
namespace {

class MatchReader {
public:
    explicit MatchReader(const MatchHeader& header) : m_recorder(header) { addRound(); }

    void read(std::string_view blocks) {
        while (const std::optional<std::string_view> block = takeBlock(blocks)) {
            ByteReader reader(*block);
            const auto type = static_cast<BlockType>(reader.take(1).front());
            if (type == BlockType::Seal &&
                (takeSeal(reader).result != m_recorder.result() || !blocks.empty())) {
                throw Error("does not play as it was recorded: the result differs");
            }
            if (type != BlockType::Seal && type != BlockType::Entries) {
                throw Error("is damaged: it has a block of an unknown type");
            }
            while (!reader.rest().empty()) {
                obey(takeEntry(reader));
            }
        }
    }

    [[nodiscard]] MatchReplay replay() const {
        MatchReplay replay{m_recorder.header(), m_recorder.match()};
        for (const auto& round : m_rounds) {
            replay.rounds.push_back({round[0], round[1]});
        }
        replay.winsBefore = m_winsBefore;
        replay.tellingRound = m_lastLost.value_or(m_recorder.match().round());
        return replay;
    }

private:
    void addRound() {
        constexpr std::size_t mostRounds = 999;
        if (m_rounds.size() == mostRounds) {
            throw Error("has over 999 rounds");
        }
        const auto side = [this](rules::Seat seat) {
            return std::make_shared<Replay>(
                Replay{m_recorder.header().of(m_recorder.match().round(), seat)});
        };
        m_rounds.push_back({side(0), side(1)});
        m_winsBefore.push_back(
            {m_recorder.match().totals(0).wins, m_recorder.match().totals(1).wins});
    }

    void obey(const Entry& entry) {
        const rules::Match& match = m_recorder.match();
        rules::Events unheard;
        m_recorder.obey(entry, unheard);
        if (const auto* const record = std::get_if<Record>(&entry.what)) {
            Replay& side = *m_rounds.back().at(entry.seat);
            put(side.records, *record);
            side.length += record->wait;
        }
        if (match.hasLostRound(m_recorder.header().own)) {
            m_lastLost = match.round();
        }
        if (match.round() == std::ssize(m_rounds)) {
            addRound();
        }
    }

    MatchRecorder m_recorder;
    std::vector<rules::BySeat<std::shared_ptr<Replay>>> m_rounds;
    std::vector<rules::BySeat<int>> m_winsBefore;
    std::optional<int> m_lastLost;
};

} // namespace

std::shared_ptr<const MatchReplay> decodeMatch(const MatchHeader& header, std::string_view blocks) {
    MatchReader reader(header);
    reader.read(blocks);
    return std::make_shared<const MatchReplay>(reader.replay());
}

} // namespace replay
