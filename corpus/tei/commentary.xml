<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="../schema/academie.rng" type="application/xml" schematypens="http://relaxng.org/ns/structure/1.0"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:id="commentary" xml:lang="en">
<teiHeader>
  <fileDesc>
    <titleStmt>
      <title>Commentary</title>
      <respStmt xml:id="commentary.model">
        <resp>Written by a language model, from OCR alone, with no page image seen</resp>
        <name type="model">Claude, a language model</name>
      </respStmt>
    </titleStmt>
    <editionStmt><edition n="0.2.0">Second edition</edition></editionStmt>
    <publicationStmt>
      <authority>The Académie project</authority>
      <date when="2026-12-29">29 December 2026</date>
      <idno type="format">1</idno>
      <availability><licence target="https://opensource.org/license/mit">MIT licence.</licence></availability>
    </publicationStmt>
    <seriesStmt><title>Académie universelle des jeux</title></seriesStmt>
    <sourceDesc>
      <p>Made for this edition, from the two sources and the witnesses that it names.</p>
    </sourceDesc>
  </fileDesc>
  <revisionDesc status="complete">
    <change who="#commentary.model" when="2026-12-29">Revised for the second edition: the book and its sources, the histories of the games, and the account of the edition.</change>
    <change who="#commentary.model">Made for the first edition.</change>
  </revisionDesc>
</teiHeader>
<text><body>
<div type="commentary" resp="#commentary.model">
<div type="introduction" xml:id="book">
  <head>The book</head>
  <p>These five games, four of cards and one a lottery, come from an alphabetical French handbook of games, probably of the 1820s or 1830s. They survive here as two files of uncorrected OCR. Source A runs from Ambigu, through Bassette and the lottery called Belle, to Belle, flux et trente-un, where it breaks off. Source G has Guinguette, without its opening. No title page or page image was seen, so all that follows is inference, and each step says how sure it is.</p>
  <p><hi>The work: probable.</hi> The web page that carried G calls it the <title xml:lang="fr">Académie universelle des jeux … et un nouveau traité complet de l'écarté, précédé d'un coup d'oeil général sur le jeu, tant dans les temps anciens que modernes</title>. The words from <foreign xml:lang="fr">précédé</foreign> on also end the title of the <title xml:lang="fr">Académie universelle des jeux, ou Dictionnaire méthodique et raisonné de tous les jeux</title> (Paris: Corbet aîné, 1824), a first edition of xvi and 460 pages (<ref target="bibliography.xml#dicopathe">Dicopathe</ref>). That is a dictionary, as ours is. Our spelling, which has <foreign xml:lang="fr">connaître</foreign> with ai but <foreign xml:lang="fr">payemens</foreign> without t, suits such a date.</p>
  <p><hi>The printing: not known.</hi> The title of 1824 lacks the <foreign xml:lang="fr">nouveau traité complet de l'écarté</foreign>, so ours may be a later printing. <ref target="bibliography.xml#wikipedia-bassette">Wikipedia</ref> cites an <title xml:lang="fr">Académie universelle des jeux</title> of 1833 for Bassette, at page 8, and our Bassette stands a little after page 5. That is a lead and no more.</p>
  <p><hi>That A and G are one book: likely.</hi> They have like running heads, of three letters and a page number (5 in A, 146 and 147 in G), and like misreadings. But A is headed <title xml:lang="fr">Nouvelle Académie universelle</title> (<ref target="ambigu-to-belle.xml#A.1.1">A:1</ref>), which is neither title above, and nothing else ties it to the book of 1824.</p>
  <p><hi>The compiler: on one authority.</hi> The title page of 1824 names only “L. C***, amateur”. <ref target="bibliography.xml#dicopathe">Dicopathe</ref> identifies him as Charles-Yves Cousin d'Avallon, and gives no ground in the part seen; the L is not his initial. Cousin (1767–1839) lived by his pen in Paris, and was best known for collections of anecdotes (<ref target="bibliography.xml#wikipedia-cousin">Wikipedia</ref>).</p>
  <p><hi>The title is older than the book.</hi> Printed French collections of games begin with <title xml:lang="fr">La Maison académique</title> of 1654 (<ref target="bibliography.xml#bnf-maison">BnF</ref>), and an <title xml:lang="fr">Académie universelle des jeux</title> went through successive editions before ours (<ref target="bibliography.xml#sanchez">Sanchez 2014</ref>). None of those was seen.</p>
</div>
<div type="introduction" xml:id="sources">
  <head>The compiler's sources</head>
  <p><hi>Ambigu and the lottery: very probable, as far as they were compared.</hi> From <ref target="ambigu-to-belle.xml#A.2.1">A:2</ref> to <ref target="ambigu-to-belle.xml#A.10.2">A:10</ref>, and from <ref target="ambigu-to-belle.xml#A.53.1">A:53</ref> to <ref target="ambigu-to-belle.xml#A.58.3">A:58</ref>, our text follows the <title xml:lang="fr">Dictionnaire des jeux</title> of 1792 (<ref target="bibliography.xml#lacombe-1792">Lacombe 1792</ref>) almost word for word. That dictionary is part of the <title xml:lang="fr">Encyclopédie méthodique</title>, and is attributed to Jacques Lacombe (<ref target="bibliography.xml#bnf-lacombe">BnF</ref>). So when the compiler sends his reader to the <title xml:lang="fr">Encyclopédie méthodique</title> (<ref target="ambigu-to-belle.xml#A.52.4">A:52</ref>, <ref target="ambigu-to-belle.xml#A.61.2">A:61</ref>), he seems to name the work that he is copying. Lacombe was himself a compiler who seldom named his sources, so a text common to both cannot be ruled out.</p>
  <p><hi>Bassette: sure of the words, not of the route.</hi> The first sentence is nearly that of Diderot's <ref target="bibliography.xml#encyclopedie-bassette"><title xml:lang="fr">Encyclopédie</title></ref>, and the next two are nearly <ref target="bibliography.xml#furetiere">Furetière's</ref>, with two years added. The compiler may have found them already joined.</p>
  <p><hi>The rest: not known.</hi> <ref target="bibliography.xml#lacombe-1792">Lacombe 1792</ref> words Belle, flux et trente-un quite differently, so it is not the source of that entry. Its Guinguette, if it has one, was not seen, nor was the part of its Ambigu that would answer to our numbered rules. Those rules have words of their own, and may come from an older manual (<ref target="ambigu-to-belle.xml#A.33.1">A:33</ref>). That is a guess.</p>
</div>
<div type="principles" xml:id="principles">
  <head>Editorial principles</head>
  <p>The text was corrected, emended, translated and annotated by a language model, from OCR alone, with no page image seen. No person has checked a sentence unless it bears that person's signature. Anyone who quotes a doubtful word should look at a copy of the book.</p>
  <p>There are four layers. The OCR is the text as received, and can be had back byte for byte. The corrected text is what the page most probably says, with its period spelling and its faults. The emended text is what the author must have meant. The translation follows the emended text.</p>
  <p>A correction undoes a misreading by the machine. An emendation mends a probable fault of the printer or compiler, and always gives its reason. Without the page the line between them is a judgement: a reading that the OCR's habits explain (l for t, u for n, a lost space) is corrected, and a clearly read word that gives the wrong sense is emended. Each says who made it and <ref target="#certainty">how surely</ref>.</p>
  <p>Lost and illegible text is shown as […] and is never made up. A guess goes in a note, as a guess. Punctuation is corrected only where the OCR has evidently mistaken one mark for another.</p>
  <p>One thing is changed without a mark: the spaces beside punctuation, which in the OCR are haphazard. The reading text has none before a comma or a full stop or inside brackets, and a fixed space before a semicolon or a colon. The OCR layer, the line-for-line listing of each source and the TEI keep the spaces as received.</p>
  <p>The translation is plain and close. The names of hands and stakes stay French, and they and other terms lead to their sense in the glossary. Where the French is ambiguous the English is left so if it can be, and otherwise follows the adopted reading; the words lead to the crux, where the rival readings are argued. Words that an emendation adds are marked as supplied. The text's masculine player is kept.</p>
  <p>The glossary draws its senses from these texts, says where a sense is inferred, and cites a dictionary where its article was seen. None was found for <foreign xml:lang="fr">vade</foreign>, <foreign xml:lang="fr">batterie</foreign>, <foreign xml:lang="fr">tricon</foreign> or <foreign xml:lang="fr">flux</foreign>. The lemmas of the concordance were made by spaCy's French pipeline and looked over by the model.</p>
  <p>A line, such as A:22, is a line of the OCR file, which is usually a whole printed paragraph. A sentence, such as A.22.3, is numbered by the line on which it starts. Neither number ever moves.</p>
</div>
<div type="principles" xml:id="certainty">
  <head>How sure a reading is</head>
  <p>The certainty of a correction answers one question: would the page, if it were seen, have just these characters? The grades are the model's judgement, and have not been tested against a page.</p>
  <p><hi>High.</hi> The OCR gives no word, or one that the sentence cannot bear; and one reading follows from it by a letter or two, or by confusions that this OCR makes again and again. So <foreign xml:lang="fr">caries</foreign> is <foreign xml:lang="fr">cartes</foreign>.</p>
  <p><hi>Medium.</hi> The sense is sure, but the page may differ. Either too few letters survive, and the word comes from its context (<foreign xml:lang="fr">lùeo</foreign> for <foreign xml:lang="fr">bien</foreign>); or the fault may be the printer's own, as with a lost accent, a wrong stop or a wrong number (<foreign xml:lang="fr">examine</foreign> for <foreign xml:lang="fr">examiné</foreign>).</p>
  <p><hi>Low.</hi> Another reading is about as likely, be it only another mark of punctuation. <hi>Unknown</hi> stands where no reading is offered: the two years at <ref target="ambigu-to-belle.xml#A.52.3">A:52</ref>.</p>
  <p>An emendation is graded by its sense. High means that no other sense is plausible, though words that are supplied may not be the very ones; medium, that this is the best of several; low, that the printed reading may well be right.</p>
</div>
<div type="witnesses" xml:id="witnesses">
  <head>Other witnesses</head>
  <p>No other copy of our book was seen, so nothing can confirm a reading of our printing. Every other work is known from a stored copy of a web page, most often from about its first 2,000 characters, and never from a page image. The bibliography says how much of each was seen.</p>
  <p>One witness is collated: <ref target="bibliography.xml#lacombe-1792">Lacombe 1792</ref>, for the beginnings of Ambigu and of the lottery. The apparatus gives its chief variants, and leaves out spelling, punctuation and small changes of phrase. Where no variant is given, agreement is not implied.</p>
  <p>The others are cited for what they say of a game or a word. A rule that is taken from one is marked as borrowed. The later accounts, such as <ref target="bibliography.xml#foster">Foster</ref> and the web's retellings, may descend from our book or from its source, so their agreement with it, or with one another, proves little.</p>
  <p>These were looked for and not found: the wording of Guinguette's opening, the end of Belle, flux et trente-un, a French witness of Ambigu's numbered rules, the lottery's other bets, and the year of our printing.</p>
</div>
<div type="assessment" xml:id="assessment">
  <head>What a reviewer would ask</head>
  <p>The journal RIDE reviews digital editions by a published list of criteria (<ref target="bibliography.xml#ride">Sahle 2014</ref>). These are the edition's own answers, with the numbers of the criteria. It has not been reviewed by that journal, or by any person.</p>
  <p><hi>Who made it, and when (1.2, 1.4, 1.5).</hi> This is the second edition, version 0.2.0, released on 29 December 2026 by the Académie project. A language model, Claude, made the text, translation, commentary and rules, and wrote the software. <hi>It fails here:</hi> no person answers for it as editor, and it names no institution, funding or address for correspondence.</p>
  <p><hi>What is edited, and what is new (1.3, 2.1–2.3).</hi> Five entries, in 125 sentences, with a translation, notes, a glossary and rules that run. No other edition or translation of them is known to the project. <hi>It fails here:</hi> no scholarly principle chose them. They are what two files happened to hold, out of a book of some hundreds of pages, and two of the five are incomplete.</p>
  <p><hi>Where the text came from (3.5, 4.6).</hi> The project was given two files of OCR. G was copied from a web page, whose heading calls it chapter 54 of 130 and <foreign xml:lang="fr">texte numérisé non relu</foreign>. A has no such heading. <hi>It fails here:</hi> the site, the library's copy, the scan and the OCR program are all unrecorded. There are no page images, and no person has checked the text against the book, so its rate of error is not known. This is the gravest failure.</p>
  <p><hi>Aims and method (3.1–3.4, 3.6).</hi> It is meant for historians of games and textual scholars. It asks whether a printed rule is enough to play by, and shows what must be decided or added when it is not. It edits one printing, keeps every intervention visible (<ref target="#principles">Editorial principles</ref>), and argues each doubt as a crux. <hi>It fails here:</hi> only one witness is collated, in part, and there is no stemma. The measured effects of a reading come from programs that play, and say nothing of how people played.</p>
  <p><hi>Data, access and rights (3.7, 4.1, 4.9, 4.11–4.13).</hi> The text is TEI P5, under a RELAX NG schema, and the rules are plain text in a documented language. The site is static, and is made from those files alone. All of them can be downloaded, with other formats. The editorial work and the code are under the MIT licence, and no right is claimed in the French. <hi>It fails here:</hi> the schema has no ODD, and there is no interface for harvesting.</p>
  <p><hi>Finding and citing (4.2–4.5, 4.7, 4.8, 4.10).</hi> There are a search, a concordance, a glossary and a list of every correction. Each line, sentence, sense and clause has an identifier and an address that later editions keep. <hi>It fails here:</hi> it has no DOI or other persistent identifier, its names are linked to no authority file, it has no place for readers' comments, and its design has not been tried on readers.</p>
  <p><hi>How it is kept (4.15, 4.16).</hi> The sources, the software and its manual are in one Git repository, with their history. The rules of each release are kept unchanged, so that a rule that was cited can be compared with the present one. A build fails if a released identifier is lost, or if the TEI no longer gives back the OCR. The pages can be read from a disk, with no server. <hi>It fails here:</hi> it is deposited in no archive, and nobody has undertaken to host or maintain it. Whoever relies on it should keep a copy of the downloads.</p>
</div>
<div type="introduction" xml:id="ambigu-introduction" corresp="ambigu-to-belle.xml#A.ambigu">
  <head>Ambigu</head>
  <p>Ambigu is a game of raises on four-card hands, and has the longest of the five entries. The book says that it is named for being a mixture of other games, but does not say which (<ref target="ambigu-to-belle.xml#A.2.1">A:2</ref>). Bluffing is expressly part of it (<ref target="ambigu-to-belle.xml#A.13.1">A:13</ref>, <ref target="ambigu-to-belle.xml#A.14.1">A:14</ref>).</p>
  <p>The entry has two parts: a description, from <ref target="ambigu-to-belle.xml#A.2.1">A:2</ref> to <ref target="ambigu-to-belle.xml#A.32.1">A:32</ref>, and fourteen numbered rules, from <ref target="ambigu-to-belle.xml#A.34.1">A:34</ref>. They do not always agree, and most of the open questions lie between them: who pays the winner, who may raise again, when the cards are shuffled. The word <term xml:lang="fr" ref="glossary.xml#vade.1">vade</term> is used in more than one sense throughout.</p>
</div>
<div type="history" xml:id="ambigu-history" corresp="ambigu-to-belle.xml#A.ambigu">
  <head>History of Ambigu</head>
  <p>Ambigu, also called <foreign xml:lang="fr">Meslé</foreign>, is said to have been in vogue under Louis XIV, and its rules to have been first printed in 1659 (<ref target="bibliography.xml#wikipedia-ambigu">Wikipedia</ref>, <ref target="bibliography.xml#salon-ambigu">Salon des jeux</ref>). That is the year of the second edition of <title xml:lang="fr">La Maison académique</title>, which added about a dozen card games (<ref target="bibliography.xml#bnf-maison">BnF</ref>); it was not seen. <ref target="bibliography.xml#trevoux-1771">Trévoux</ref> describes the game in 1771, with our pack, our number of players and our reason for the name, and finds it best with five or six. Our text is that of 1792 (<ref target="bibliography.xml#lacombe-1792">Lacombe 1792</ref>).</p>
  <p>Its <foreign xml:lang="fr">prime</foreign>, its <foreign xml:lang="fr">point</foreign> and its <foreign xml:lang="fr">vade</foreign> are already in the game of prime, in a poem of the sixteenth century that <ref target="bibliography.xml#littre">Littré</ref> quotes. <ref target="bibliography.xml#salon-ambigu">One modern account</ref> thinks it the nearest to poker of the old French games of raises, because hands of several kinds compete for one stake; nothing seen here shows a descent. Manuals went on printing it through the nineteenth century, and <ref target="bibliography.xml#foster">Foster</ref> gives it in English.</p>
</div>
<div type="play" xml:id="ambigu-play" corresp="ambigu-to-belle.xml#A.ambigu">
  <head>How to play Ambigu</head>
  <p>This follows the readings that the edition adopts. Two to six play, with forty cards: ace (low) to ten in each suit (<ref target="ambigu-to-belle.xml#A.3.1">A:3</ref>). Each puts an ante in the <term xml:lang="fr" ref="glossary.xml#poule.1">poule</term>, and is dealt two cards, from the dealer's right. He keeps them, saying <term xml:lang="fr" ref="glossary.xml#basta.1">basta</term> and paying a counter or two to the <term xml:lang="fr" ref="glossary.xml#batterie.1">batterie</term>, or changes one or both for nothing (<ref target="ambigu-to-belle.xml#A.7.1">A:7</ref>). If anyone said <foreign xml:lang="fr">basta</foreign>, the stock is shuffled again (<ref target="ambigu-to-belle.xml#A.44.1">A:44</ref>). Each gets two more cards; until then he may buy counters (<ref target="ambigu-to-belle.xml#A.42.1">A:42</ref>).</p>
  <p>Each in turn passes, stands, which costs nothing, or proposes any stake (<ref target="ambigu-to-belle.xml#A.11.1">A:11</ref>). If nobody matches a proposal, its maker takes the <foreign xml:lang="fr">batterie</foreign>, and two counters from the dealer. Those who match it change up to four cards (<ref target="ambigu-to-belle.xml#A.12.1">A:12</ref>). If nobody proposes, those who stood go on, and may change cards likewise; if only one stood, the stakes stay. If all the others pass, the dealer puts in two counters, and all go on with their four cards (<ref target="ambigu-to-belle.xml#A.10.2">A:10</ref>).</p>
  <p>Those still in now pass, raise or match, with no limit unless one was agreed. To pass is to drop out, unless all the others had passed when the last to speak raised (<ref target="ambigu-to-belle.xml#A.36.1">A:36</ref>). If all pass, the stakes stay. A raise that nobody matches wins; otherwise the hands are shown (<ref target="ambigu-to-belle.xml#A.18.1">A:18</ref>).</p>
  <p>The winner takes the stakes, and the others each pay him for his hand. From the lowest: <term xml:lang="fr" ref="glossary.xml#point.2">point</term>, two or more of a suit, one counter; <term xml:lang="fr" ref="glossary.xml#prime.1">prime</term>, one of each suit, two, or three if above thirty; <term xml:lang="fr" ref="glossary.xml#sequence.1">séquence</term>, a run of three in a suit, three; <term xml:lang="fr" ref="glossary.xml#tricon.1">tricon</term>, three of a rank, four; <term xml:lang="fr" ref="glossary.xml#flux.1">flux</term>, four of a suit, five. Then come <foreign xml:lang="fr">tricon</foreign> with <foreign xml:lang="fr">prime</foreign>, and <foreign xml:lang="fr">flux</foreign> with <foreign xml:lang="fr">séquence</foreign>, each paid for both parts (<ref target="ambigu-to-belle.xml#A.26.2">A:26</ref>). Highest is the <term xml:lang="fr" ref="glossary.xml#fredon.1">fredon</term>, four of a rank, at eight and its <foreign xml:lang="fr">prime</foreign> (<ref target="ambigu-to-belle.xml#A.30.1">A:30</ref>).</p>
</div>
<div type="introduction" xml:id="bassette-introduction" corresp="ambigu-to-belle.xml#A.bassette">
  <head>Bassette</head>
  <p>Four sentences give the history of a forbidden game, and no rule of it, so it cannot be played from this book. The two dates are illegible. The entry is pieced together from older works, and sends its reader elsewhere for the rules (<ref target="ambigu-to-belle.xml#A.52.4">A:52</ref>). So the edition's playable Bassette is wholly borrowed: from <ref target="bibliography.xml#teylers-bassette">the <title xml:lang="fr">Encyclopédie méthodique</title></ref>, which the entry names, and from the older <ref target="bibliography.xml#encyclopedie-bassette"><title xml:lang="fr">Encyclopédie</title></ref> and <ref target="bibliography.xml#trevoux-1771">Trévoux</ref>.</p>
</div>
<div type="history" xml:id="bassette-history" corresp="ambigu-to-belle.xml#A.bassette">
  <head>History of Bassette</head>
  <p>Bassette came from Italy, where it had been played since the sixteenth century (<ref target="bibliography.xml#salon-bassette">Salon des jeux</ref>). It is said to have reached France in 1674 or 1675 (<ref target="bibliography.xml#boiteau">Boiteau</ref>), with the Venetian ambassador <ref target="#justiniani">Justiniani</ref>. It ruined some players so fast that Louis XIV forbade it in 1680, and again in 1691 with its near relation pharaon (<ref target="bibliography.xml#salon-bassette">Salon des jeux</ref>). The edicts were not seen.</p>
  <p><ref target="bibliography.xml#furetiere">Furetière</ref> speaks of it as very common in recent years, and already tells the story of the banished inventor as hearsay. The <ref target="bibliography.xml#encyclopedie-bassette"><title xml:lang="fr">Encyclopédie</title></ref> says that it is no longer played, in the words that our book repeats. Its rules were still printed there, in <ref target="bibliography.xml#trevoux-1771">Trévoux</ref> and in the <ref target="bibliography.xml#teylers-bassette"><title xml:lang="fr">Dictionnaire des jeux mathématiques</title></ref>.</p>
</div>
<div type="play" xml:id="bassette-play" corresp="ambigu-to-belle.xml#A.bassette">
  <head>How to play Bassette</head>
  <p><hi>None of this is in our book,</hi> which gives no rule of Bassette. It is taken from the <ref target="bibliography.xml#encyclopedie-bassette"><title xml:lang="fr">Encyclopédie</title></ref>, and from <ref target="bibliography.xml#trevoux-1771">Trévoux</ref> where the part of it that was seen stops.</p>
  <p>A banker holds a shuffled pack of 52 cards. Each punter stakes what he likes on a rank; suits do not matter. The banker turns the pack face up, and draws the cards two by two. The first of each pair is his: he wins all that is staked on its rank. The second is the punters': he pays them as much as they staked on it. If the two are of one rank, he wins.</p>
  <p>On the very first card he takes only two thirds of a stake, which is called <foreign xml:lang="fr">facer</foreign>. The last card, which would be the punters', counts for nothing. A punter may lay a new stake during the deal. The pair then in progress does not count for it, and if it loses on the first card of the next pair, the banker again takes only two thirds.</p>
</div>
<div type="introduction" xml:id="belle-introduction" corresp="ambigu-to-belle.xml#A.belle">
  <head>Belle, the lottery</head>
  <p>This Belle is a banker's game of numbers, and shares only its name with the card game that follows. The entry dwells on the apparatus that keeps the draw honest: the cases, the spring and the locked <term xml:lang="fr" ref="glossary.xml#casque.1">casque</term>. It then declines to give the bets or their odds (<ref target="ambigu-to-belle.xml#A.61.1">A:61</ref>), so the game can be drawn but not paid from the book alone.</p>
</div>
<div type="history" xml:id="belle-history" corresp="ambigu-to-belle.xml#A.belle">
  <head>History of Belle, the lottery</head>
  <p>Belle is a close relation of biribi, a lottery with a board and a bag that came from Italy in the seventeenth century. An etching of about 1780 is catalogued under both names (<ref target="bibliography.xml#bnf-biribi">BnF</ref>). <ref target="bibliography.xml#lacombe-1792">Lacombe 1792</ref> credits an Italian in Paris, with no date. Our book's “seventeenth century” is not in that source, and nothing seen supports it for Belle itself.</p>
  <p><ref target="bibliography.xml#talleyrand">Talleyrand</ref>, attacking the royal lottery, counts Belle among the most disreputable of games. He says that it began with 106 numbers, of which the winner was worth 96 times its stake; that the bankers themselves thought this profit scandalous, and reduced it to 8 in 104; and that the police then suppressed the game. Our board of 104 is therefore the later form.</p>
</div>
<div type="play" xml:id="belle-play" corresp="ambigu-to-belle.xml#A.belle">
  <head>How to play Belle, the lottery</head>
  <p>A banker plays against any number of punters, on a board of 104 numbers in thirteen columns of eight (<ref target="ambigu-to-belle.xml#A.54.1">A:54</ref>). The bag is shaken, and a punter works one case up into the locked cap (<ref target="ambigu-to-belle.xml#A.56.2">A:56</ref>). The punters lay their stakes. The banker opens the cap, shows the number and pays the winning bets (<ref target="ambigu-to-belle.xml#A.58.1">A:58</ref>). He takes all that is on the board, winning stakes too, and puts the number back (<ref target="ambigu-to-belle.xml#A.59.1">A:59</ref>).</p>
  <p>The book does not say which bets there are, or what they pay. Here a single number pays 96 times its stake, which is borrowed from <ref target="bibliography.xml#talleyrand">Talleyrand</ref>. The bet on a column is invented.</p>
</div>
<div type="introduction" xml:id="belle-flux-trente-un-introduction" corresp="ambigu-to-belle.xml#A.belle-flux-trente-un">
  <head>Belle, flux et trente-un</head>
  <p>Three contests are decided by one deal of three cards, each for its own stake. Only in the third can a player act on his cards. The entry never gives the number of players or the values of the court cards, and our source breaks off in mid-sentence (<ref target="ambigu-to-belle.xml#A.70.1">A:70</ref>); how much is lost is not known.</p>
</div>
<div type="history" xml:id="belle-flux-trente-un-history" corresp="ambigu-to-belle.xml#A.belle-flux-trente-un">
  <head>History of Belle, flux et trente-un</head>
  <p>Little was found. <ref target="bibliography.xml#wikipedia-belle">Wikipedia</ref> says that the game was widespread in France and Germany in the seventeenth and eighteenth centuries, that it was also called <foreign xml:lang="fr">les trois jeux</foreign> and, in German, Dreisatz, and that it is related to Poch and Brag. The earliest text that was seen is that of 1792 (<ref target="bibliography.xml#lacombe-1792">Lacombe 1792</ref>), which describes the same three contests in other words.</p>
</div>
<div type="play" xml:id="belle-flux-trente-un-play" corresp="ambigu-to-belle.xml#A.belle-flux-trente-un">
  <head>How to play Belle, flux et trente-un</head>
  <p>Use a whole pack. An agreed sum goes into each of three baskets (<ref target="ambigu-to-belle.xml#A.63.1">A:63</ref>). Each player gets two cards, and a third face up. The highest upturned card wins the <term xml:lang="fr" ref="glossary.xml#belle.3">belle</term>; the ace is below the knave (<ref target="ambigu-to-belle.xml#A.66.1">A:66</ref>). The best three cards of one suit win the <term xml:lang="fr" ref="glossary.xml#flux.3">flux</term>, the ace counting eleven; if nobody has three of a suit, the stake stays (<ref target="ambigu-to-belle.xml#A.67.1">A:67</ref>).</p>
  <p>For the <term xml:lang="fr" ref="glossary.xml#trente-un.1">trente-un</term>, each in turn from the dealer's right stands or takes one card, round after round (<ref target="ambigu-to-belle.xml#A.69.1">A:69</ref>). A total above thirty-one cannot win. Of the rest, the nearest to thirty-one takes the <term ref="glossary.xml#trente-un.2">third stake</term> (<ref target="ambigu-to-belle.xml#A.70.1">A:70</ref>). In any of the three contests, a tie leaves the stake for the next deal (<ref target="ambigu-to-belle.xml#A.64.1">A:64</ref>).</p>
</div>
<div type="introduction" xml:id="guinguette-introduction" corresp="guinguette.xml#G.guinguette">
  <head>Guinguette</head>
  <p>Guinguette also has three stakes: one for a card, one for a combination and one for tricks. Its raises are named after measures of drink. Its peculiarity is the stirring of the stock, by which a player pays to change a card at random and is thereby bound to play.</p>
  <p>The opening of the entry is lost, and with it the pack, the number of players and the definition of the <term xml:lang="fr" ref="glossary.xml#cabaret.1">cabaret</term>. The play of the cards is referred to another entry, which we do not have (<ref target="guinguette.xml#G.33.1">G:33</ref>). So much of a playable Guinguette must be borrowed or inferred. The word <term xml:lang="fr" ref="glossary.xml#cotillon.1">cotillon</term> has five senses, and the glossary parts them.</p>
</div>
<div type="history" xml:id="guinguette-history" corresp="guinguette.xml#G.guinguette">
  <head>History of Guinguette</head>
  <p>The game takes all its words from a day out. A <foreign xml:lang="fr">guinguette</foreign> was a tavern on the outskirts of Paris or another town, a <foreign xml:lang="fr">cabaret</foreign> any tavern, and a <foreign xml:lang="fr">cotillon</foreign> a petticoat or a dance; the raises are measures of drink. <ref target="bibliography.xml#littre">Littré</ref>'s first example of <foreign xml:lang="fr">guinguette</foreign> is of 1704, so the game is unlikely to be much older than the eighteenth century. <ref target="bibliography.xml#adpoker-guinguette">A modern retelling</ref> guesses that it was invented in such a place.</p>
  <p>No account earlier than our book was found, which shows only how little could be searched. <ref target="bibliography.xml#littre">Littré</ref> still records its senses of <foreign xml:lang="fr">cotillon</foreign> and <foreign xml:lang="fr">cabaret</foreign>.</p>
</div>
<div type="play" xml:id="guinguette-play" corresp="guinguette.xml#G.guinguette">
  <head>How to play Guinguette</head>
  <p>This follows the readings that the edition adopts. The opening is lost. That three to eight play is borrowed from <ref target="bibliography.xml#adpoker-guinguette">a retelling</ref>. We infer a full pack of 52, with the king high and the ace low (<ref target="guinguette.xml#G.33.1">G:33</ref>). Each stakes on the <foreign xml:lang="fr">guinguette</foreign> and the <foreign xml:lang="fr">cabaret</foreign>, and gets four cards (<ref target="guinguette.xml#G.7.1">G:7</ref>). Whoever is dealt the queen of diamonds shows it and takes the <term xml:lang="fr" ref="glossary.xml#guinguette.3">guinguette</term> (<ref target="guinguette.xml#G.11.1">G:11</ref>).</p>
  <p>A <term xml:lang="fr" ref="glossary.xml#cabaret.1">cabaret</term> is three consecutive ranks, the best being to the knave (borrowed), in any suits (inferred). Those who hold one say so, and may raise by any number of measures of one, two or four counters (<ref target="guinguette.xml#G.15.1">G:15</ref>). The best, or a raise that nobody matches, takes the second stake; only its three cards are shown (<ref target="guinguette.xml#G.51.1">G:51</ref>). Either stake, if not won, is double for the next deal.</p>
  <p>Each then puts a counter in the <term xml:lang="fr" ref="glossary.xml#cotillon.2">cotillon</term>. The first player names trumps, and may undertake to play for a second counter (<ref target="guinguette.xml#G.25.1">G:25</ref>). A player may stir the stock, at most twice, paying two counters to change one card; this binds him to play (<ref target="guinguette.xml#G.27.1">G:27</ref>). Four tricks follow, in which those who passed take part. One must follow suit, head the trick if one can, and trump when void (borrowed from Bête).</p>
  <p>One who has undertaken to play wins the stake with two tricks, if the other two are split (<ref target="guinguette.xml#G.39.1">G:39</ref>); of two such players with two each, the first to get them wins (<ref target="guinguette.xml#G.47.1">G:47</ref>). With one trick against another's two or three he owes two counters. With none he owes as much as the whole stake (<ref target="guinguette.xml#G.43.1">G:43</ref>), and so does anyone who revokes (<ref target="guinguette.xml#G.55.1">G:55</ref>). These debts are played for in later deals, the oldest first.</p>
</div>
<div type="person" xml:id="justiniani" corresp="ambigu-to-belle.xml#A.bassette">
  <head>Justiniani</head>
  <p>The ambassador of Venice who is said to have brought Bassette to France (<ref target="ambigu-to-belle.xml#A.52.3">A:52</ref>). The OCR has <foreign xml:lang="fr">Jusliniani</foreign>; <ref target="bibliography.xml#furetiere">Furetière</ref> confirms the name. Neither gives a first name. <ref target="bibliography.xml#salon-bassette">A modern account</ref>, which traces the story to a book of 1679, thinks that he was probably Giulio Giustinian (1640–1715). That has not been verified.</p>
</div>
<div type="person" xml:id="inventors">
  <head>The two inventors</head>
  <p>Bassette is credited to a Venetian nobleman, banished for it (<ref target="ambigu-to-belle.xml#A.52.2">A:52</ref>), and the lottery to an Italian in Paris (<ref target="ambigu-to-belle.xml#A.53.2">A:53</ref>). Neither is named, and neither story has been verified. <ref target="bibliography.xml#wikipedia-bassette">Wikipedia</ref> calls the first Bassetti, which looks like a name made from the game's.</p>
</div>
<div type="place" xml:id="venice" corresp="ambigu-to-belle.xml#A.bassette">
  <head>Venice</head>
  <p>The republic from which the inventor of Bassette is said to have been banished, and whose ambassador brought the game to France (<ref target="ambigu-to-belle.xml#A.52.2">A:52</ref>).</p>
</div>
<div type="place" xml:id="paris">
  <head>Paris and France</head>
  <p>France is where Bassette was in fashion and then forbidden (<ref target="ambigu-to-belle.xml#A.52.1">A:52</ref>); the book gives no date for <ref target="#bassette-history">the ban</ref>. Paris is where the lottery came into vogue (<ref target="ambigu-to-belle.xml#A.53.2">A:53</ref>). Neither is evidence for the place of printing.</p>
</div>
</div>
</body></text>
</TEI>
