-- A Pandoc writer that lists, as JSON, the labels, references and images of a document.

local found = {}
for _, name in ipairs({ "labels", "references", "images", "typst_images" }) do
  found[name] = pandoc.List()
end

local KINDS = { fig = true, tbl = true, eq = true, sec = true, lst = true }

local function note(list, label)
  if KINDS[label:lower():match("^(%a+)%-.")] then list:insert(label) end
end

local function labelled(element)
  note(found.labels, element.identifier)
end

local function image(element)
  labelled(element)
  found.images:insert(element.src)
end

local function citation(element)
  for _, each in ipairs(element.citations) do note(found.references, each.id) end
end

local function word(element)
  -- Pandoc leaves the label of an equation, and some of tables, as text for Quarto to read.
  for label in element.text:gmatch("{#([^}]+)") do note(found.labels, label) end
  -- Nor does it see a reference right after a Chinese character. Full-width punctuation ends one.
  local text = element.text:gsub("\227\128.", " "):gsub("\239\188.", " ")
  for label in text:gmatch("[\128-\255]@([%w_\128-\255-]+)") do note(found.references, label) end
end

local function raw(element)
  if element.format == "typst" then
    for name in element.text:gmatch('image%("([^"]+)') do found.typst_images:insert(name) end
  elseif element.format == "html" and element.text:lower():find("<img") then
    pandoc.read(element.text, "html"):walk({ Image = image })
  elseif element.format == "tex" and element.text:find("\\includegraphics") then
    pandoc.read(element.text, "latex"):walk({ Image = image })
  end
end

function Writer(document)
  document:walk({
    CodeBlock = labelled, Div = labelled, Figure = labelled, Header = labelled, Table = labelled,
    Cite = citation, Image = image, Str = word, RawBlock = raw, RawInline = raw,
  })
  return pandoc.json.encode(found)
end
