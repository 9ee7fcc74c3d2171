-- A burrow is a folder of rooms. The player's own is a pack, and those of friends go on the shelf.
local common = require "common"
local karat = require "karat"
local notices = require "notices"
local game = common.game
local assets, files, log = game:assets(), game:assets():files(), game:log()

local SHELF = karat.join_path(game:saves():folder(), "packs")
local OWN_PACK = karat.join_path(game:saves():folder(), "mine.pack")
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

local function unmount_all()
    while #mounted > 0 do
        files:unmount(table.remove(mounted))
    end
end

---Mounts the player's pack and every one on the shelf.
---@return {name: string, folder: string}[]
function packs.mount_all()
    unmount_all()
    local burrows = {}
    local function mount(path, name, folder)
        if pcall(files.mount, files, path, folder) then
            table.insert(mounted, path)
            table.insert(burrows, { name = name, folder = folder })
        else
            log:warning(name .. " is damaged")
        end
    end
    if karat.file_exists(OWN_PACK) then
        mount(OWN_PACK, "My burrow", "mine")
    end
    for _, file in ipairs(list(SHELF)) do
        if file:match("^[^/]+%.pack$") then
            mount(karat.join_path(SHELF, file), file, "friends/" .. file)
        end
    end
    return burrows
end

---The first that no room has, since the player may have deleted some.
---@return string?
local function free_name()
    for number = 1, common.MOST_ROOMS do
        local file = ("%02d.scene.json"):format(number)
        if not karat.file_exists(karat.join_path(WORKSHOP, file)) then
            return file
        end
    end
end

---Adds a room to the player's burrow.
---@param json string
function packs.add(json)
    local file = free_name()
    if not file then
        return log:warning("Your burrow is full")
    end
    -- Windows cannot replace a file that is open.
    unmount_all()
    local is_saved = common.try("Your burrow was not saved", function()
        karat.write_text_file(karat.join_path(WORKSHOP, file), json)
        karat.write_pack(WORKSHOP, OWN_PACK)
    end)
    packs.mount_all()
    if is_saved then
        notices.show("Saved as " .. files:locate("mine/" .. file).name)
    end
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
