-- A burrow is a folder of rooms. The player's own is a pack, beside any that friends have sent.
local common = require "common"
local karat = require "karat"
local notices = require "notices"
local game = common.game
local assets, files, log = game:assets(), game:assets():files(), game:log()

local SHELF = karat.join_path(game:saves():folder(), "packs")
local WORKSHOP = karat.join_path(game:saves():folder(), "workshop")

local packs = {}
local mounted = {} ---@type string[]

---What is in a folder of the player's, which is none of the game's own files.
---@param folder string
---@return string[]
local function list(folder)
    local disk <close> = karat.FileSystem()
    return pcall(disk.mount, disk, folder) and disk:list() or {}
end

---Mounts every pack on the shelf under "packs/", and returns their names.
---@return string[]
function packs.mount_all()
    while #mounted > 0 do
        files:unmount(table.remove(mounted))
    end
    local names = {}
    for _, file in ipairs(list(SHELF)) do
        local name, path = file:match("^([^/]+)%.pack$"), karat.join_path(SHELF, file)
        if name and pcall(files.mount, files, path, "packs/" .. name) then
            mounted[#mounted + 1], names[#names + 1] = path, name
        elseif name then
            log:warning(file .. " is damaged")
        end
    end
    return names
end

---Adds a room to the end of the player's burrow.
---@param json string
function packs.add(json)
    local number = #list(WORKSHOP) + 1
    if number > common.MOST_ROOMS then
        return log:warning("Your burrow is full")
    end
    local file = ("%02d.scene.json"):format(number)
    karat.write_text_file(karat.join_path(WORKSHOP, file), json)
    karat.write_pack(WORKSHOP, karat.join_path(SHELF, "mine.pack"))
    packs.mount_all()
    notices.show("Saved as " .. files:locate("packs/mine/" .. file).name)
end

---The paths of a burrow's rooms, from left to right.
---@param folder string
---@return string[]
function packs.rooms_in(folder)
    local paths = {}
    for _, path in ipairs(files:list(folder)) do
        if path:match("%.scene%.json$") and #paths < common.MOST_ROOMS then
            table.insert(paths, path)
        end
    end
    return paths
end

local held = {} ---@type karat.Asset[]

---Reads a burrow's rooms before the trip, so that no doorway waits for the disk, and enters it.
---@param folder string
function packs.play(folder)
    held = assets:preload(packs.rooms_in(folder))
    assets:wait_all()
    local is_whole = #held > 0
    for _, room in ipairs(held) do
        is_whole = is_whole and assets:state(room) == "ready"
    end
    if is_whole then
        game:scenes():push("burrow", { argument = folder, hide_below = true, transition = "fade", cover_ticks = 0 })
    else
        log:warning("That burrow cannot be read")
        packs.put_away()
    end
end

---Lets go of the rooms, so that the next trip reads a changed one afresh.
function packs.put_away()
    for _, room in ipairs(held) do
        game:scene_files():unload(assets:info(room).path)
        assets:release(room)
    end
    held = {}
end

return packs
