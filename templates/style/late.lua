-- Runs after Quarto's own filters.

local function described(image)
  image.caption, image.attributes.alt = pandoc.Inlines(image.attributes.alt), nil
  return image
end

local function marked(exhibit)
  exhibit.classes:insert("lab-exhibit")
  return exhibit
end

-- Parses the tables and images that labreport kept out of Quarto's way.
local function parsed(raw)
  if raw.format ~= "labreport" then return end
  -- So wide a line never makes Pandoc share out the page between the columns.
  return pandoc.read(raw.text, "markdown", { columns = 10000 }).blocks:walk({ Image = described, Table = marked })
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

-- Pandoc passes these on as they are, and Typst would read them as a dash, a list, a heading, a
-- prime, or code that goes on from the element before.
local MARKUP = { "%-[-?]", "%.%.%.", "^[-+=/]+$", "^%d+%.$", "^%.[%a_\128-\255]", "\226\128[\147\148][-?\226]", "%-\226\128", "%A’", "^’" }

local ENDLESS = ("[!-~]"):rep(60)

local function literal(word)
  local text = word.text
  if #text < 60 and not text:find("[-+=/.\226]") or text:find("^%d+%.%d+$") then return end
  if text:find(ENDLESS) then -- it would run off the page
    word.text = word.text:gsub(("[!-~]"):rep(10), "%0\u{200b}")
  end
  for _, markup in ipairs(MARKUP) do
    if word.text:match(markup) then
      return pandoc.RawInline("typst", (word.text:gsub("[!-/:-@[-`{-~]", "\\%0")))
    end
  end
  if word.text:find("\u{200b}") then return word end
end

function Pandoc(document)
  document.blocks = document.blocks:walk({ RawBlock = parsed }):walk({
    Str = FORMAT == "typst" and literal or nil,
    Inlines = document.meta.chinese and joined or nil,
  })
  return document
end
