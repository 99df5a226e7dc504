-- Shows in the PDF and in Word the HTML that a browser would show. Pandoc would drop its tags.

local is_web = FORMAT == "html"
local SLOT = "\u{fdd0}(%d+)\u{fdd1}"

-- The name of a lone tag, and whether it is an end tag.
local function tag(element)
  if element.t ~= "RawInline" and element.t ~= "RawBlock" or element.format ~= "html" then return end
  local slash, name = element.text:match("^%s*<(/?)(%w+)[^>]*>%s*$")
  return name and name:lower(), slash == "/"
end

local function centred(blocks)
  if FORMAT == "typst" then
    local opening = "#align(center)[#set par(first-line-indent: 0pt)"
    return pandoc.Blocks(pandoc.RawBlock("typst", opening)) .. blocks .. pandoc.Blocks(pandoc.RawBlock("typst", "]"))
  end
  local paragraphs = blocks:map(function(block) return block.t == "Plain" and pandoc.Para(block.content) or block end)
  return pandoc.Div(paragraphs, { ["custom-style"] = "Figure" })
end

local function read(html)
  html = html:gsub("</[bB][rR]>", "<br>"):gsub("<center[^>]*>", '<div align="center">'):gsub("</center>", "</div>")
  return pandoc.read(html:gsub('<p align="?center"?>(.-)</p>', '<div align="center">%1</div>'), "html").blocks:walk({
    Image = function(image) -- Quarto would make a caption of it
      image.attributes.alt, image.caption = #image.caption > 0 and pandoc.utils.stringify(image.caption) or nil, {}
      return image
    end,
  })
end

-- Reads tags and the Markdown between them as one piece of HTML, in which a slot stands for each text.
local function reread(elements)
  local html, slots = {}, {}
  for _, element in ipairs(elements) do
    if tag(element) then
      html[#html + 1] = element.text
    elseif element.t == "Space" or element.t == "SoftBreak" then
      html[#html + 1] = " "
    else
      slots[#slots + 1] = element.t == "Plain" and element.content or element
      local slot = "\u{fdd0}" .. #slots .. "\u{fdd1}"
      html[#html + 1] = pandoc.utils.type(slots[#slots]) == "Block" and "<p>" .. slot .. "</p>" or slot
    end
  end
  local function whole(block)
    local held = slots[tonumber(pandoc.utils.stringify(block):match("^" .. SLOT .. "$"))]
    if pandoc.utils.type(held) == "Block" then return held end
  end
  return read(table.concat(html)):walk({ Para = whole, Plain = whole }):walk({
    Str = function(word)
      local inlines = pandoc.Inlines({})
      for number in word.text:gmatch(SLOT) do inlines:extend(pandoc.Inlines(slots[tonumber(number)])) end
      return #inlines > 0 and inlines or nil
    end,
    Code = function(code)
      return pandoc.Code((code.text:gsub(SLOT, function(number) return pandoc.utils.stringify(slots[tonumber(number)]) end)))
    end,
  })
end

local function with_inline_tags(inlines)
  if not inlines:find_if(tag) then return end
  -- A slot at each end keeps the spaces there.
  local ends = pandoc.Inlines({ pandoc.Str("") })
  return pandoc.utils.blocks_to_inlines(reread(ends .. inlines .. ends), { pandoc.LineBreak() })
end

local function with_block_tags(blocks)
  if not blocks:find_if(tag) then return end
  local kept, start = pandoc.Blocks({}), 1
  while start <= #blocks do
    local name, stop, depth = tag(blocks[start]), start, 0
    for k = start, name and #blocks or 0 do
      local other, is_end = tag(blocks[k])
      if other == name then depth = depth + (is_end and -1 or 1) end
      if depth <= 0 then stop = k break end
    end
    kept:extend(name and reread({ table.unpack(blocks, start, stop) }) or { blocks[start] })
    start = stop + 1
  end
  return kept
end

local function is_image(raw)
  return raw.format == "html" and raw.text:lower():find("^%s*<img")
end

function Pandoc(document)
  document = document:walk({
    RawInline = function(raw) return is_image(raw) and pandoc.utils.blocks_to_inlines(read(raw.text)) or nil end,
    RawBlock = function(raw)
      if is_image(raw) or not is_web and raw.format == "html" and raw.text:find("^<pre") then return read(raw.text) end
    end,
  })
  if is_web then return document end
  return document:walk({ Inlines = with_inline_tags, Blocks = with_block_tags }):walk({
    Div = function(div)
      local side = div.attributes.align or (div.attributes.style or ""):match("text%-align: *(%a+)")
      if side == "center" and div.identifier == "" then return centred(div.content) end
    end,
  })
end
