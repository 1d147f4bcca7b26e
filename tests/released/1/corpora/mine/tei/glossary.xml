<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:id="glossary" xml:lang="en">
<teiHeader>
  <fileDesc>
    <titleStmt>
      <title>Glossary</title>
      <respStmt xml:id="glossary.model"><resp>Written</resp><name type="model">A language model</name></respStmt>
    </titleStmt>
    <publicationStmt><authority>Unpublished draft</authority><idno type="format">1</idno></publicationStmt>
    <sourceDesc><p>Made up, like the text.</p></sourceDesc>
  </fileDesc>
</teiHeader>
<text><body>
<div type="glossary" resp="#glossary.model">
<entry>
  <form><orth>panier</orth></form>
  <sense xml:id="panier.1"><gloss>the basket</gloss><def>Where the stakes lie, at <ref target="soirees.xml#V.2.1">V:2</ref>.</def></sense>
</entry>
<entry>
  <form><orth>poule</orth></form>
  <sense xml:id="poule.1"><gloss>the pool</gloss><def>What all have put in.</def></sense>
</entry>
</div>
<div type="commentary" resp="#glossary.model"><div type="introduction" xml:id="about-tourniquet" corresp="soirees.xml#V.tourniquet">
  <head>Tourniquet</head><p>A race with one die. Neither the text nor the game is historical.</p>
</div></div>
</body></text>
</TEI>
