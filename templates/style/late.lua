-- Runs after Quarto's own filters.

local function described(image)
  image.caption, image.attributes.alt = pandoc.Inlines(image.attributes.alt), nil
  return image
end

-- Parses the tables and images that labreport kept out of Quarto's way.
local function parsed(block)
  if block.format == "labreport" then
    -- So wide a line never makes Pandoc share out the page between the columns.
    return pandoc.read(block.text, "markdown", { columns = 10000 }).blocks:walk({ Image = described })
  end
end

local function is_chinese(inline, position)
  local text = inline and pandoc.utils.stringify(inline) or ""
  return text ~= "" and utf8.codepoint(text, utf8.offset(text, position)) >= 0x3000
end

-- A line break beside a Chinese character is not a space.
local function joined(inlines)
  for k = #inlines, 1, -1 do
    if inlines[k].t == "SoftBreak" and (is_chinese(inlines[k - 1], -1) or is_chinese(inlines[k + 1], 1)) then
      inlines:remove(k)
    end
  end
  return inlines
end

function Pandoc(document)
  return document:walk({ RawBlock = parsed, Inlines = document.meta.chinese and joined or nil })
end
