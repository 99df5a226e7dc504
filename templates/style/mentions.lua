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
end

local function raw(element)
  if element.format == "typst" then
    for name in element.text:gmatch('image%("([^"]+)') do found.typst_images:insert(name) end
  end
end

function Writer(document)
  document:walk({
    CodeBlock = labelled, Div = labelled, Figure = labelled, Header = labelled, Table = labelled,
    Cite = citation, Image = image, Str = word, RawBlock = raw, RawInline = raw,
  })
  return pandoc.json.encode(found)
end
