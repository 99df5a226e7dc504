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

-- Pandoc passes these on as they are, and Typst would read them as a dash, a list or a heading.
local function literal(word)
  for _, markup in ipairs({ "%-[-?]", "%.%.%.", "^[-+=/]+$", "^%d+%.$" }) do
    if word.text:match(markup) then
      return pandoc.RawInline("typst", (word.text:gsub("[!-/:-@[-`{-~]", "\\%0")))
    end
  end
end

function Pandoc(document)
  return document:walk({ RawBlock = parsed }):walk({
    Str = FORMAT == "typst" and literal or nil,
    Inlines = document.meta.chinese and joined or nil,
  })
end
