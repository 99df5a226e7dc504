-- Fits a table to the page: its cells wrap, then its text shrinks a little, then its columns are
-- set in several parts. Widths are estimates, in ems of the table's text.

local INSET, LONGEST_WORD, SMALLEST = 1.4, 18, 0.8

local function ems(text)
  local _, narrow = text:gsub("[.,:;'|!()%[%]ijlft ]", "")
  local _, wide = text:gsub("[%umw%%@&]", "")
  return 0.52 * pandoc.layout.real_length(text) - 0.2 * narrow + 0.2 * wide
end

-- A long name may break anywhere. A number may not.
local function breakable(word)
  if utf8.len(word.text) > LONGEST_WORD and not word.text:find("[\128-\255]") and word.text:find("%a%A*%a") then
    word.text = word.text:gsub("[_/.]", "%0\u{200b}"):gsub(("%w"):rep(12), "%0\u{200b}")
    return word
  end
end

-- The width of a cell on one line, and of its widest piece that cannot break.
local function extent(cell)
  local text = pandoc.utils.stringify(cell.contents)
  if text:find("[\\{}_^%s]") then -- it may have a formula
    text = pandoc.utils.stringify(cell.contents:walk({
      Math = function(formula) return pandoc.Str((formula.text:gsub("\\math%a+", ""):gsub("\\%a+", "x"):gsub("[{}_^%s]", ""))) end,
    }))
  end
  local widest = 0
  for word in text:gsub("\u{200b}", " "):gsub("[\227-\233\239][\128-\191]+", " MMM "):gmatch("%S+") do
    widest = math.max(widest, ems(word))
  end
  return ems(text) + INSET, widest + INSET
end

local function all_rows(grid)
  local rows = grid.head.rows:clone()
  for _, body in ipairs(grid.bodies) do rows:extend(body.head .. body.body) end
  return rows .. grid.foot.rows
end

local function measured(grid)
  local natural, least = {}, {}
  for _, row in ipairs(all_rows(grid)) do
    if #row.cells ~= #grid.colspecs then return end -- it has merged cells
    for column, cell in ipairs(row.cells) do
      local whole, widest = extent(cell)
      natural[column], least[column] = math.max(natural[column] or 0, whole), math.max(least[column] or 0, widest)
    end
  end
  return natural, least
end

local function sum(widths, columns)
  local total = 0
  for _, column in ipairs(columns) do total = total + widths[column] end
  return total
end

local function only(grid, columns)
  local part = grid:clone()
  local function cut(rows)
    return rows:map(function(row) return pandoc.Row(columns:map(function(column) return row.cells[column] end)) end)
  end
  part.colspecs = columns:map(function(column) return grid.colspecs[column] end)
  part.head, part.foot = pandoc.TableHead(cut(grid.head.rows)), pandoc.TableFoot(cut(grid.foot.rows))
  part.bodies = grid.bodies:map(function(body)
    return { attr = body.attr, head = cut(body.head), body = cut(body.body), row_head_columns = 0 }
  end)
  return part
end

-- The first column, which names the rows, is in every part.
local function parts(least, columns, room)
  if sum(least, columns) * SMALLEST <= room then return { columns } end
  for count = 2, #columns - 1 do
    local found, fit, size = {}, true, math.ceil((#columns - 1) / count)
    for from = 2, #columns, size do
      found[#found + 1] = pandoc.List({ 1, table.unpack(columns, from, math.min(from + size - 1, #columns)) })
      fit = fit and sum(least, found[#found]) * 0.9 <= room
    end
    if fit or size == 1 then return found end
  end
  return { columns }
end

local function set(grid, columns, natural, least, room)
  local part, most, needed = only(grid, columns), sum(natural, columns), sum(least, columns)
  local slack = most > needed and math.max(0, math.min(room, most) - needed) / (most - needed) or 0
  part.colspecs = columns:map(function(column)
    local width = least[column] + slack * (natural[column] - least[column])
    return { grid.colspecs[column][1], width / math.max(room, needed) }
  end)
  if FORMAT ~= "typst" or needed <= room then return { part } end
  local smaller = "#[#show table: it => { set text(size: %.2fem); it }\n#set table(inset: (x: 0.7em))"
  return { pandoc.RawBlock("typst", smaller:format(room / needed)), part, pandoc.RawBlock("typst", "]") }
end

local function fitted(grid, room)
  local natural, least = measured(grid)
  if not natural or #natural == 0 then return end
  local columns, has_widths, is_cramped = pandoc.List(), false, false
  for column, spec in ipairs(grid.colspecs) do
    columns:insert(column)
    has_widths = has_widths or type(spec[2]) == "number"
    is_cramped = is_cramped or type(spec[2]) == "number" and spec[2] * room < least[column]
  end
  if not is_cramped and (has_widths or sum(natural, columns) <= room) then return end
  grid = grid:walk({ Str = breakable, Code = breakable })
  natural, least = measured(grid)
  local blocks = pandoc.Blocks({})
  for k, part in ipairs(parts(least, columns, room)) do
    if k > 1 then grid.caption, grid.identifier = pandoc.Caption(), "" end
    blocks:extend(set(grid, part, natural, least, room))
  end
  return blocks
end

-- Quarto drops from a PDF the caption of a table that has no label.
local function captioned(blocks, caption)
  local function typst(code) return pandoc.Blocks(pandoc.RawBlock("typst", code)) end
  return typst("#align(center)[#block(sticky: true)[#set text(size: 0.92em)") .. caption .. typst("]") .. blocks .. typst("]")
end

function Pandoc(document)
  local function room(name) return tonumber(pandoc.utils.stringify(document.meta[name])) end
  return document:walk({
    Table = function(grid)
      local caption = FORMAT == "typst" and #grid.caption.long > 0 and grid.caption.long
      if caption then grid.caption = pandoc.Caption() end
      local is_exhibit = grid.classes:includes("lab-exhibit")
      local blocks = #grid.colspecs > 1 and fitted(grid, room(is_exhibit and "page-ems" or "column-ems"))
      if FORMAT == "typst" and is_exhibit and not blocks then -- for breaks.typ
        blocks = { pandoc.RawBlock("typst", ("#metadata(%d)<rows>"):format(#all_rows(grid))), grid }
      end
      return caption and captioned(blocks or { grid }, caption) or blocks or nil
    end,
  })
end
