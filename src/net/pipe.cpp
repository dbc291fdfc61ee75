#include "net/link.hpp"

#include <array>
#include <deque>

namespace net {
namespace {

using Queues = std::array<std::deque<LinkEvent>, 2>;

class PipeEnd final : public Link {
public:
    PipeEnd(std::shared_ptr<Queues> queues, int end, std::string fingerprint)
        : m_fingerprint(std::move(fingerprint)), m_queues(std::move(queues)),
          m_in(m_queues->at(end)), m_out(m_queues->at(1 - end)) {
        m_in.emplace_back(Connected{});
    }

    ~PipeEnd() override { m_out.emplace_back(Goodbye::Left); }

    std::optional<LinkEvent> poll() override {
        if (m_in.empty()) {
            return std::nullopt;
        }
        LinkEvent event = std::move(m_in.front());
        m_in.pop_front();
        return event;
    }

    void send(const std::string& message) override { m_out.emplace_back(message); }
    void drop(Goodbye reason) override { m_out.emplace_back(reason); }
    [[nodiscard]] int ping() const override { return 0; }
    [[nodiscard]] std::string peerKey() const override { return m_fingerprint; }

private:
    std::string m_fingerprint;
    std::shared_ptr<Queues> m_queues;
    std::deque<LinkEvent>& m_in;
    std::deque<LinkEvent>& m_out;
};

} // namespace

std::pair<std::unique_ptr<Link>, std::unique_ptr<Link>> pipe(const std::string& fingerprint) {
    const auto queues = std::make_shared<Queues>();
    return {std::make_unique<PipeEnd>(queues, 0, fingerprint),
            std::make_unique<PipeEnd>(queues, 1, fingerprint)};
}

} // namespace net
