#include "overlay/network_panel.hpp"

#include "overlay/widgets.hpp"

#include <karat/net.hpp>

#include <fmt/format.h>

#include <array>

namespace karat::overlay {

namespace {

std::string rate_text(double bytes_per_second) {
    return fmt::format("{:.1f}", bytes_per_second / 1000);
}

void show_links(const std::vector<NetPlayer>& players) {
    constexpr std::array titles{"Player", "Path", "Ping", "Loss", "kB/s in", "out"};
    if (!ImGui::BeginTable("links", titles.size(), ImGuiTableFlags_SizingStretchProp)) {
        return;
    }
    const auto cell = [](std::string_view text, ImU32 color = palette::text) {
        ImGui::TableNextColumn();
        label(text, color);
    };
    for (const char* title : titles) {
        cell(title, palette::dim);
    }
    for (const NetPlayer& player : players) {
        ImGui::TableNextRow();
        cell(fmt::format("{}  {}", player.player, player.name),
             player.is_local ? palette::gold : palette::text);
        if (!player.transport.empty()) {
            cell(player.transport);
            cell(fmt::format("{:.0f} ms", player.ping_ms));
            cell(fmt::format("{:.0f}%", 100 * player.loss),
                 player.loss > 0.05 ? palette::red : palette::text);
            cell(rate_text(player.received_bytes_per_second));
            cell(rate_text(player.sent_bytes_per_second));
        }
    }
    ImGui::EndTable();
}

void show_counts(const Net& net) {
    if (!begin_pairs("counts")) {
        return;
    }
    const NetStats stats = net.stats();
    pair("Ticks", fmt::format("{}, {} uncertain", count_text(stats.ticks),
                              stats.ticks - std::min(stats.ticks, stats.confirmed_ticks)));
    pair("Rollbacks", fmt::format("{}, {} ticks", count_text(stats.rollbacks),
                                  count_text(stats.resimulated_ticks)));
    pair("Stalled",
         fmt::format("{}, {} in a row", count_text(stats.stalled_ticks), stats.longest_stall));
    if (net.mode() == NetMode::ClientServer) {
        pair("Snapshots", fmt::format("{}, {} entities", count_text(stats.snapshots),
                                      count_text(stats.entities)));
    }
    ImGui::EndTable();
}

void show_simulator(Net& net) {
    heading("Make what this game sends worse");
    if (!begin_pairs("conditions")) {
        return;
    }
    LinkConditions conditions = net.conditions();
    const auto slider = [&](const char* name, double& value, double most, const char* format) {
        constexpr double least = 0;
        pair_name(name);
        ImGui::PushID(name);
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (ImGui::SliderScalar("", ImGuiDataType_Double, &value, &least, &most, format,
                                ImGuiSliderFlags_AlwaysClamp)) {
            net.set_conditions(conditions);
        }
        ImGui::PopID();
    };
    slider("Latency", conditions.latency_ms, 500, "%.0f ms");
    slider("Jitter", conditions.jitter_ms, 200, "%.0f ms");
    slider("Loss", conditions.loss, 1, "%.2f");
    ImGui::EndTable();
}

} // namespace

void show_network_panel(Net& net) {
    if (net.state() < NetState::Waiting) {
        wrapped_label("This game is in no match.");
    } else {
        show_links(net.players());
        show_counts(net);
    }
    show_simulator(net);
}

} // namespace karat::overlay
