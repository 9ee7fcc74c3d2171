-- A config, and what a play-test reads, as plain Lua values.
local karat = ...

local function to_values(items)
    local position = 0

    local function next_value()
        position = position + 1
        local item = items[position]
        if item.type == "list" or item.type == "table" then
            local values = {}
            for index = 1, item.integer do
                local name = item.type == "table" and items[position + 1].key or index
                values[name] = next_value()
            end
            return values
        elseif item.type == "boolean" then
            return item.integer == 1
        end
        -- An integer, a number or a text is in the field of that name, and there is no `missing`.
        return item[item.type]
    end

    return next_value()
end

function karat.Config:data(key)
    return to_values(self:items(key))
end

function karat.Playtest:data(entity, path)
    return to_values(self:items(entity, path))
end
