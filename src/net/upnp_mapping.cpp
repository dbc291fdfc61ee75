#include "engine/sys/text.hpp"
#include "net/port_mapping.hpp"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>

#include <array>

namespace net {
namespace {

using Status = PortMapping::Status;

constexpr std::chrono::seconds lease{600};

class Router {
public:
    Router() {
        constexpr int searchMilliseconds = 2000;
        constexpr int hops = 2;
        const std::unique_ptr<UPNPDev, decltype(&freeUPNPDevlist)> devices(
            upnpDiscover(searchMilliseconds, nullptr, nullptr, UPNP_LOCAL_PORT_ANY, 0, hops,
                         nullptr),
            freeUPNPDevlist);
        const auto size = static_cast<int>(m_inside.size());

        // A router that is found but offline is still asked for its address, which tells what is
        // wrong.
#if MINIUPNPC_API_VERSION >= 18
        const int found =
            UPNP_GetValidIGD(devices.get(), &m_urls, &m_data, m_inside.data(), size, nullptr, 0);
        m_isFound = found >= 1 && found <= 3;
#else
        const int found = UPNP_GetValidIGD(devices.get(), &m_urls, &m_data, m_inside.data(), size);
        m_isFound = found == 1 || found == 2;
#endif
    }

    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;
    ~Router() {
        FreeUPNPUrls(&m_urls);
    }

    [[nodiscard]] Status open(std::uint16_t port) const {
        if (!m_isFound) {
            return {Status::Kind::NoRouter};
        }
        std::array<char, 64> host{};
        UPNP_GetExternalIPAddress(m_urls.controlURL, m_data.first.servicetype, host.data());
        const Address outside{host.data(), port};
        if (!outside.isPublic()) {
            return {Status::Kind::NoPublicAddress};
        }
        const std::string number = std::to_string(port);
        const int error = UPNP_AddPortMapping(
            m_urls.controlURL, m_data.first.servicetype, number.c_str(), number.c_str(),
            m_inside.data(), "Ninewell", "UDP", nullptr, std::to_string(lease.count()).c_str());
        if (error != UPNPCOMMAND_SUCCESS) {
            const char* const reason = strupnperror(error);
            return {Status::Kind::Refused, {}, reason == nullptr ? std::to_string(error) : reason};
        }
        return {Status::Kind::Open, outside};
    }

    void close(std::uint16_t port) const {
        UPNP_DeletePortMapping(m_urls.controlURL, m_data.first.servicetype,
                               std::to_string(port).c_str(), "UDP", nullptr);
    }

private:
    UPNPUrls m_urls{};
    IGDdatas m_data{};
    std::array<char, 64> m_inside{};
    bool m_isFound = false;
};

void keepOpen(std::uint16_t port, engine::Worker<Status>::Channel& channel) {
    const Router router;
    bool wasOpened = false;
    for (bool goesOn = true; goesOn;) {
        const Status now = router.open(port);
        channel.access([&now](Status& status) { status = now; });
        wasOpened = wasOpened || now.kind == Status::Kind::Open;
        goesOn = wasOpened && channel.awaitPost(lease / 3);
    }

    // A mapping that was refused is somebody else's, and must stay.
    if (wasOpened) {
        router.close(port);
    }
}

} // namespace

PortMapping::PortMapping(std::uint16_t port)
    : m_worker([port](engine::Worker<Status>::Channel& channel) { keepOpen(port, channel); }) {}

} // namespace net
