#include "support/errors.hpp"
#include "transport/built_in_pair.hpp"

#include <gmock/gmock.h>

#include <cstdlib>

namespace karat::test {
namespace {

/// "opened", or why not.
std::string outcome_of(const Certificates& served, const std::string& authorities,
                       const std::string& host = "127.0.0.1") {
    Pair pair;
    pair.host.provider = built_in_transports().make("wss", served.config());
    pair.guest.provider = built_in_transports().make("wss", {.authorities_file = authorities});
    pair.dial("wss://" + host + ":0");
    if (pair.open()) {
        return "opened";
    }
    EXPECT_EQ(pair.guest.reason(), DisconnectReason::Untrusted);
    EXPECT_TRUE(pair.host.opened.empty());
    return pair.guest.closed.at(0).text;
}

std::string outcome_of_trusted(const CertificateDef& def, const std::string& host) {
    const Certificates served(def);
    return outcome_of(served, served.config().authorities_file, host);
}

TEST(Wss, TheCertificateMustBeForTheHostInTheAddress) {
    EXPECT_EQ(outcome_of_trusted({.names = "DNS:localhost"}, "localhost"), "opened");
    EXPECT_EQ(outcome_of_trusted({.names = "IP:127.0.0.1"}, "127.0.0.1"), "opened");
    EXPECT_THAT(outcome_of_trusted({.names = "DNS:other.invalid,IP:127.0.0.1"}, "localhost"),
                testing::HasSubstr("hostname mismatch"));
    EXPECT_THAT(outcome_of_trusted({.names = "DNS:localhost"}, "127.0.0.1"),
                testing::HasSubstr("IP address mismatch"));
}

TEST(Wss, AnExpiredCertificateIsUntrusted) {
    EXPECT_THAT(outcome_of_trusted({.days_left = -1}, "127.0.0.1"), testing::HasSubstr("expired"));
}

TEST(Wss, AnotherAuthoritysCertificateIsUntrusted) {
    EXPECT_NE(outcome_of(Certificates(), Certificates().config().authorities_file), "opened");
}

TEST(Wss, WithNoAuthoritiesGivenTheMachinesAreUsed) {
    const Certificates served;
    unsetenv("SSL_CERT_FILE");
    EXPECT_NE(outcome_of(served, ""), "opened");
    setenv("SSL_CERT_FILE", served.config().authorities_file.c_str(), 1);
    EXPECT_EQ(outcome_of(served, ""), "opened");
    unsetenv("SSL_CERT_FILE");
}

TEST(Wss, AFileThatCannotBeUsedIsNamed) {
    const Certificates ours;
    const Certificates others;
    const auto fails_on = [&](std::string TransportConfig::* field, const std::string& file) {
        TransportConfig config = ours.config();
        config.*field = file;
        return fails_with([&] { built_in_transports().make("wss", config); }, ErrorCode::Io,
                          {file});
    };
    EXPECT_TRUE(fails_on(&TransportConfig::certificate_file, "missing.pem"));
    EXPECT_TRUE(fails_on(&TransportConfig::authorities_file, ours.config().key_file));
    EXPECT_TRUE(fails_on(&TransportConfig::key_file, others.config().key_file));
}

TEST(Wss, ListeningNeedsACertificate) {
    EXPECT_TRUE(
        fails_with([] { built_in_transports().make("wss", {})->listen("wss://127.0.0.1:0"); },
                   ErrorCode::InvalidArgument, {"certificate_file"}));
}

TEST(Wss, APlainServerIsNotMistakenForIt) {
    Pair pair;
    pair.host.provider = make_built_in("ws");
    pair.guest.provider = make_built_in("wss");
    pair.guest.provider->connect("wss" + pair.host.provider->listen(free_address("ws")).substr(2));
    EXPECT_FALSE(pair.open());
    EXPECT_EQ(pair.guest.reason(), DisconnectReason::Unreachable);
}

} // namespace
} // namespace karat::test
