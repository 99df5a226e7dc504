-- Quarto puts each figure and table in a one-cell table, which in Word clips it and gains rules.

local function styled(style, block)
  return pandoc.Div(block, { ["custom-style"] = style })
end

-- Columns in proportion to their longest cell, since Word would make them all alike.
local function fitted(exhibit)
  if type(exhibit.colspecs[1][2]) == "number" then return exhibit end
  local rows, widths, total = exhibit.head.rows .. exhibit.bodies[1].body, {}, 0
  for column = 1, #exhibit.colspecs do
    widths[column] = 0
    for _, row in ipairs(rows) do
      local cell = row.cells[column]
      local text = pandoc.utils.stringify(cell and cell.contents or ""):gsub("\\%a+", "x"):gsub("[{}_]", "")
      widths[column] = math.max(widths[column], pandoc.layout.real_length(text) + 3)
    end
    total = total + widths[column]
  end
  for column, spec in ipairs(exhibit.colspecs) do
    exhibit.colspecs[column] = { spec[1], widths[column] / total }
  end
  return exhibit
end

-- The usual style keeps all the rows on one page.
local function parted(exhibit)
  if #exhibit.bodies[1].body <= 25 then return exhibit end
  return exhibit:walk({ Plain = function(cell) return styled("Long Table", pandoc.Para(cell.content)) end })
end

function Table(wrapper)
  local row = #wrapper.colspecs == 1 and #wrapper.head.rows == 0 and wrapper.bodies[1].body[1]
  local float = row and row.cells[1].contents[1]
  if not float or float.t ~= "Div" then return end
  local is_table = float.identifier:match("^tbl%-")
  float.content = float.content:map(function(block)
    if block.t == "Table" then return parted(fitted(block)) end
    if block.t ~= "Para" and block.t ~= "Plain" then return block end
    local inlines = block.content:filter(function(inline) return inline.format ~= "openxml" end)
    local has_image = inlines:find_if(function(inline) return inline.t == "Image" end)
    return styled(has_image and "Figure" or is_table and "Table Caption" or "Image Caption", pandoc.Para(inlines))
  end)
  return float
end
