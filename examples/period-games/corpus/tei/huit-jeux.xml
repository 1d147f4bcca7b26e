<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="../schema/academie.rng" type="application/xml" schematypens="http://relaxng.org/ns/structure/1.0"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:lang="fr" xml:id="P">
<teiHeader xml:lang="en">
  <fileDesc>
    <titleStmt>
      <title>Huit jeux</title>
      <respStmt xml:id="P.editor-claude-a-language-model"><resp>Written and translated by a language model, as a sample</resp><name type="model">Claude, a language model</name></respStmt>
    </titleStmt>
    <publicationStmt>
      <authority>Unpublished draft</authority>
      <idno type="format">1</idno>
    </publicationStmt>
    <sourceDesc>
      <bibl>A sample written by a language model for this toolkit. It is not a historical text. <ptr type="ocr" target="../ocr/huit-jeux.txt"/></bibl>
    </sourceDesc>
  </fileDesc>
  <encodingDesc>
    <editorialDecl>
      <correction method="markup"><p>Each misreading of the OCR is kept in sic, beside a corr that says who made it and how surely.</p></correction>
      <normalization><p>Ligatures and the long s are written as plain letters. Period spelling stays.</p></normalization>
      <hyphenation eol="all"><p>A hyphen that only splits a word between two lines is kept, as a pc.</p></hyphenation>
      <segmentation><p>Each sentence is an s. An lb starts a line of the OCR file. Spaces in the source div are the OCR's own: do not indent or rewrap it.</p></segmentation>
    </editorialDecl>
    <refsDecl>
      <citeStructure unit="source" match="/TEI" use="@xml:id">
        <citeStructure unit="entry" match=".//div[@type='entry']" use="substring-after(@xml:id, '.')" delim="."/>
        <citeStructure unit="sentence" match=".//div[@type='source']//s" use="substring-after(@xml:id, '.')" delim="."/>
        <citeStructure unit="line" match=".//div[@type='source']//lb" use="@n" delim=":"/>
      </citeStructure>
    </refsDecl>
    <listPrefixDef>
      <prefixDef ident="crux" matchPattern="([^/]+)/(.+)" replacementPattern="../rules/$1.rules#$2"><p>A crux in a game's rule file.</p></prefixDef>
    </listPrefixDef>
    <variantEncoding method="parallel-segmentation" location="internal"/>
  </encodingDesc>
</teiHeader>
<text><body>
<div type="source" xml:space="preserve">
<div type="entry" xml:id="P.passe-dix">
<p>
<lb n="1"/><s xml:id="P.1.1">PASSE-DIX (jeu du).</s></p>
<p>
<lb n="2"/><s xml:id="P.2.1">On joue de deux à huit personnes, avec trois dés.</s></p>
<p>
<lb n="3"/><s xml:id="P.3.1">Le sort désigne le premier banquier ; les autres sont les pontes.</s></p>
<p>
<lb n="4"/><s xml:id="P.4.1">Le banquier jette les trois dés sous l'entonnoir, où personne ne les voit.</s></p>
<p>
<lb n="5"/><s xml:id="P.5.1">Alors les pontes mettent tous à la fois une somme de leur choix, jusqu'à la limite convenue, sur la passe ou sur la manque.</s></p>
<p>
<lb n="6"/><s xml:id="P.6.1">On lève l'entonnoir : le coup passe s'il amène plus de dix points, et manque s'il en amène moins de dix.</s></p>
<p>
<lb n="7"/><s xml:id="P.7.1">Le banquier paye à chaque gagnant autant qu'il a mis, et tire les mises des perdants.</s></p>
<p>
<lb n="8"/><s xml:id="P.8.1">Quand le coup manque, la banque va au joueur suivant.</s></p>
<lb n="9"/></div>
<div type="entry" xml:id="P.pharaon">
<p>
<lb n="10"/><s xml:id="P.10.1">PHARAON (jeu du).</s></p>
<p>
<lb n="11"/><s xml:id="P.11.1">On joue de deux à huit personnes, avec un jeu entier.</s></p>
<p>
<lb n="12"/><s xml:id="P.12.1">Le premier joueur tient la banque, et les autres sont les pontes.</s></p>
<p>
<lb n="13"/><s xml:id="P.13.1">Avant chaque coup, le ponte qui n'a rien au jeu peut coucher une somme de son choix, jusqu'à la limite convenue, sur une carte, sans égard à la couleur ; ou bien il se retire pour le reste de la taille.</s></p>
<p>
<lb n="14"/><s xml:id="P.14.1">On ne couche point sur une carte dont il ne reste aucune à tirer.</s></p>
<p>
<lb n="15"/><s xml:id="P.15.1">À chaque coup le banquier tire deux cartes, la première pour lui, la seconde pour les pontes.</s></p>
<p>
<lb n="16"/><s xml:id="P.16.1">Il gagne ce qui est couché sur sa carte, et double ce qui est couché sur celle des pontes.</s></p>
<p>
<lb n="17"/><s xml:id="P.17.1">Si les deux cartes sont pareilles, c'est un doublet : le banquier prend la moitié de la mise, et le ponte retire l'autre.</s></p>
<p>
<lb n="18"/><s xml:id="P.18.1">La dernière carte de la taille est nulle : le banquier ne la paye point, et si elle fait doublet, il prend toute la mise.</s></p>
<lb n="19"/></div>
<div type="entry" xml:id="P.treize">
<p>
<lb n="20"/><s xml:id="P.20.1">TREIZE (jeu du).</s></p>
<p>
<lb n="21"/><s xml:id="P.21.1">On joue de deux à huit personnes, avec les treize cartes de pique.</s></p>
<p>
<lb n="22"/><s xml:id="P.22.1">Le sort désigne le premier banquier.</s></p>
<p>
<lb n="23"/><s xml:id="P.23.1">Chaque ponte met devant lui une somme de son choix, jusqu'à la limite convenue.</s></p>
<p>
<lb n="24"/><s xml:id="P.24.1">Le banquier retourne les cartes l'une après l'autre, en nommant as, deux, trois, et ainsi de suite jusqu'au roi.</s></p>
<p>
<lb n="25"/><s xml:id="P.25.1">S'il retourne la carte qu'il nomme, il y a rencontre : il tire toutes les mises, et le coup est fini.</s></p>
<p>
<lb n="26"/><s xml:id="P.26.1">S'il va jusqu'au bout sans rencontre, il paye à chacun autant qu'il a mis, et cède la banque au suivant.</s></p>
<lb n="27"/></div>
<div type="entry" xml:id="P.her">
<p>
<lb n="28"/><s xml:id="P.28.1">HER (jeu du).</s></p>
<p>
<lb n="29"/><s xml:id="P.29.1">On joue à deux, avec un jeu entier.</s></p>
<p>
<lb n="30"/><s xml:id="P.30.1">Le roi est la plus haute carte, et l'as la plus basse ; les autres ont leur rang ordinaire.</s></p>
<p>
<lb n="31"/><s xml:id="P.31.1">Le second joueur donne d'abord, puis chacun à son tour.</s></p>
<p>
<lb n="32"/><s xml:id="P.32.1">Chacun met un jeton à la poule, et reçoit une carte.</s></p>
<p>
<lb n="33"/><s xml:id="P.33.1">Celui qui ne donne pas peut s'y tenir, ou changer sa carte contre celle du donneur.</s></p>
<p>
<lb n="34"/><s xml:id="P.34.1">Le donneur ne refuse que s'il a un roi, et alors il le montre.</s></p>
<p>
<lb n="35"/><s xml:id="P.35.1">Ensuite le donneur peut s'y tenir, ou changer sa carte contre une du talon.</s></p>
<p>
<lb n="36"/><s xml:id="P.36.1">S'il tire un roi, il le remet, et garde sa carte.</s></p>
<p>
<lb n="37"/><s xml:id="P.37.1">On montre les cartes, et la plus haute gagne la poule ; si elles sont égales, le donneur gagne.</s></p>
<lb n="38"/></div>
<div type="entry" xml:id="P.piquet">
<p>
<lb n="39"/><s xml:id="P.39.1">PIQUET (jeu du).</s></p>
<p>
<lb n="40"/><s xml:id="P.40.1">On joue à deux, avec trente-deux cartes, qui sont dans chaque couleur, de la plus forte à la plus faible, l'as, le roi, la dame, le valet, le dix, le neuf, le huit et le sept.</s></p>
<p>
<lb n="41"/><s xml:id="P.41.1">L'as vaut onze, les figures dix, et les autres cartes ce qu'elles marquent.</s></p>
<p>
<lb n="42"/><s xml:id="P.42.1">Le sort désigne celui qui donne d'abord, puis chacun donne à son tour ; l'autre est le premier en cartes.</s></p>
<p>
<lb n="43"/><s xml:id="P.43.1">Chacun reçoit douze cartes, et celles qui restent font le talon, dont on ne dérange point l'ordre.</s></p>
<p>
<lb n="44"/><s xml:id="P.44.1">Qui n'a reçu aucune figure a cartes blanches : il les montre, et compte dix.</s></p>
<p>
<lb n="45"/><s xml:id="P.45.1">Le premier écarte d'une à cinq cartes, et en prend autant sur le dessus du talon.</s></p>
<p>
<lb n="46"/><s xml:id="P.46.1">Le donneur fait de même : il en écarte une au moins, et au plus autant qu'il en reste.</s></p>
<p>
<lb n="47"/><s xml:id="P.47.1">On annonce ensuite le point, les séquences et les quatorzes, dans cet ordre, chacun disant son meilleur.</s></p>
<p>
<lb n="48"/><s xml:id="P.48.1">Celui dont l'annonce est la plus forte la montre, et compte seul ; si elles sont égales, personne ne compte.</s></p>
<p>
<lb n="49"/><s xml:id="P.49.1">Le point est la couleur où l'on a le plus de cartes, et à nombre égal celle qui vaut le plus ; on compte un pour chacune de ses cartes.</s></p>
<p>
<lb n="50"/><s xml:id="P.50.1">Une séquence est de trois cartes ou plus, qui se suivent dans une couleur ; la plus longue l'emporte, et à longueur égale la plus haute.</s></p>
<p>
<lb n="51"/><s xml:id="P.51.1">La tierce vaut trois, la quatrième quatre, la quinte quinze, la sixième seize, la septième dix-sept, et la huitième dix-huit.</s></p>
<p>
<lb n="52"/><s xml:id="P.52.1">Qui a la meilleure séquence compte aussi toutes ses autres.</s></p>
<p>
<lb n="53"/><s xml:id="P.53.1">Quatre cartes pareilles, du dix ou au-dessus, font un quatorze, qui vaut quatorze ; trois font un brelan, qui vaut trois.</s></p>
<p>
<lb n="54"/><s xml:id="P.54.1">Le quatorze l'emporte sur le brelan, et entre pareils le plus haut ; qui a le meilleur compte aussi tous ses autres.</s></p>
<p>
<lb n="55"/><s xml:id="P.55.1">Qui arrive à trente par ses seules annonces, avant que l'autre ait rien compté, fait repic, et compte soixante de plus.</s></p>
<p>
<lb n="56"/><s xml:id="P.56.1">Le premier entame, et celui qui fait une levée entame la suivante.</s></p>
<p>
<lb n="57"/><s xml:id="P.57.1">Il n'y a point d'atout, et l'on doit fournir de la couleur demandée si on le peut.</s></p>
<p>
<lb n="58"/><s xml:id="P.58.1">On compte un pour chaque carte dont on entame, un pour chaque levée qu'on fait sans avoir entamé, et un de plus pour la dernière levée.</s></p>
<p>
<lb n="59"/><s xml:id="P.59.1">Qui n'arrive à trente qu'en jouant, avant que l'autre ait rien compté, fait pic, et compte trente de plus.</s></p>
<p>
<lb n="60"/><s xml:id="P.60.1">Qui fait plus de levées que l'autre gagne les cartes, et marque dix ; s'il les fait toutes, c'est le capot, et il marque quarante au lieu de dix.</s></p>
<p>
<lb n="61"/><s xml:id="P.61.1">Ni les cartes ni le capot ne servent à faire pic.</s></p>
<p>
<lb n="62"/><s xml:id="P.62.1">La partie est de cent points : le premier qui y arrive, fût-ce au milieu d'un coup, reçoit de l'autre l'enjeu convenu.</s></p>
<lb n="63"/></div>
<div type="entry" xml:id="P.tarot">
<p>
<lb n="64"/><s xml:id="P.64.1">TAROT (jeu du).</s></p>
<p>
<lb n="65"/><s xml:id="P.65.1">On joue à trois, chacun pour soi, avec soixante-dix-huit cartes : quatre couleurs de quatorze, vingt et un atouts, et le fou.</s></p>
<p>
<lb n="66"/><s xml:id="P.66.1">Dans les épées et les bâtons, le roi, la dame, le cavalier et le valet sont suivis du dix, du neuf, et ainsi jusqu'à l'as.</s></p>
<p>
<lb n="67"/><s xml:id="P.67.1">Dans les coupes et les deniers, les basses cartes vont à rebours : l'as suit le valet, et le dix est la dernière.</s></p>
<p>
<lb n="68"/><s xml:id="P.68.1">Les atouts ont le rang de leur numéro.</s></p>
<p>
<lb n="69"/><s xml:id="P.69.1">Le sort désigne celui qui donne d'abord, puis chacun donne à son tour.</s></p>
<p>
<lb n="70"/><s xml:id="P.70.1">Chacun reçoit vingt-cinq cartes, et le donneur prend encore les trois qui restent.</s></p>
<p>
<lb n="71"/><s xml:id="P.71.1">Il en écarte trois, l'une après l'autre, qui comptent avec ses levées.</s></p>
<p>
<lb n="72"/><s xml:id="P.72.1">Il ne peut écarter ni un roi ni un bout ; les bouts sont le vingt et un, le un d'atout et le fou.</s></p>
<p>
<lb n="73"/><s xml:id="P.73.1">Qui a les trois bouts les montre, et reçoit cinq jetons de chacun des autres.</s></p>
<p>
<lb n="74"/><s xml:id="P.74.1">Le joueur qui suit le donneur entame, et celui qui fait une levée entame la suivante.</s></p>
<p>
<lb n="75"/><s xml:id="P.75.1">On doit fournir de la couleur demandée ; qui n'en a point doit couper, s'il a de l'atout.</s></p>
<p>
<lb n="76"/><s xml:id="P.76.1">Le fou se joue quand on veut, et dispense de fournir : il ne prend rien, et celui qui le joue le met avec ses propres levées.</s></p>
<p>
<lb n="77"/><s xml:id="P.77.1">Si l'on entame du fou, c'est la carte suivante qui fait la couleur.</s></p>
<p>
<lb n="78"/><s xml:id="P.78.1">Les bouts et les rois valent cinq, les dames quatre, les cavaliers trois, les valets deux, et les autres cartes un.</s></p>
<p>
<lb n="79"/><s xml:id="P.79.1">On rabat deux tiers de point sur chaque carte, de sorte que le jeu entier fait soixante-dix-huit.</s></p>
<p>
<lb n="80"/><s xml:id="P.80.1">Qui a moins de vingt-six points met à la poule ce qui lui manque, et qui en a davantage y prend le surplus.</s></p>
<lb n="81"/></div>
<div type="entry" xml:id="P.dominos">
<p>
<lb n="82"/><s xml:id="P.82.1">DOMINOS (jeu des).</s></p>
<p>
<lb n="83"/><s xml:id="P.83.1">On joue de deux à quatre, avec vingt-huit dominos, du double blanc au double six.</s></p>
<p>
<lb n="84"/><s xml:id="P.84.1">Chacun en prend sept, et le reste fait la pioche.</s></p>
<p>
<lb n="85"/><s xml:id="P.85.1">Le sort désigne celui qui pose le premier, et il pose le domino qu'il veut.</s></p>
<p>
<lb n="86"/><s xml:id="P.86.1">Chacun à son tour en ajoute un à gauche ou à droite, pourvu qu'il porte le nombre de ce bout.</s></p>
<p>
<lb n="87"/><s xml:id="P.87.1">Qui ne peut poser pioche jusqu'à ce qu'il le puisse, et passe si la pioche est vide.</s></p>
<p>
<lb n="88"/><s xml:id="P.88.1">Le coup finit quand un joueur n'a plus de dominos, ou que tous ont passé.</s></p>
<p>
<lb n="89"/><s xml:id="P.89.1">On se montre les dominos ; celui qui garde le moins de points, et à points égaux le moins de dominos, marque les points qui restent aux autres.</s></p>
<p>
<lb n="90"/><s xml:id="P.90.1">S'ils sont plusieurs, personne ne marque.</s></p>
<p>
<lb n="91"/><s xml:id="P.91.1">La partie est de cent points, et le gagnant reçoit un jeton de chacun.</s></p>
<lb n="92"/></div>
<div type="entry" xml:id="P.oie">
<p>
<lb n="93"/><s xml:id="P.93.1">OIE (jeu de l').</s></p>
<p>
<lb n="94"/><s xml:id="P.94.1">On joue de deux à six, avec deux dés, sur un jardin de soixante-trois cases.</s></p>
<p>
<lb n="95"/><s xml:id="P.95.1">Chacun met un jeton à la poule, puis, à son tour, jette les dés et avance sa marque d'autant de cases.</s></p>
<p>
<lb n="96"/><s xml:id="P.96.1">Le premier qui arrive juste à soixante-trois gagne la poule ; qui passe ce nombre recule d'autant qu'il a de trop.</s></p>
<p>
<lb n="97"/><s xml:id="P.97.1">Il y a des oies à neuf, dix-huit, vingt-sept, trente-six, quarante-cinq et cinquante-quatre : on ne s'y arrête point, et l'on avance encore du même nombre.</s></p>
<p>
<lb n="98"/><s xml:id="P.98.1">Qui, partant du commencement, fait six et trois va à vingt-six ; s'il fait cinq et quatre, il va à cinquante-trois.</s></p>
<p>
<lb n="99"/><s xml:id="P.99.1">Le pont, à six, mène à douze ; le labyrinthe, à quarante-deux, ramène à trente ; la mort, à cinquante-huit, fait recommencer ; et chaque fois on paye un jeton.</s></p>
<p>
<lb n="100"/><s xml:id="P.100.1">À l'hôtellerie, qui est à dix-neuf, on paye un jeton, et l'on perd deux tours.</s></p>
<p>
<lb n="101"/><s xml:id="P.101.1">Qui tombe dans le puits, à trente et un, ou dans la prison, à cinquante-deux, paye un jeton, et y reste jusqu'à ce qu'un autre l'en tire.</s></p>
<p>
<lb n="102"/><s xml:id="P.102.1">Celui qui est rencontré par un autre va prendre la place d'où l'autre est parti.</s></p>
<lb n="103"/></div>
</div>
<div type="translation" xml:lang="en">
<ab corresp="#P.1.1" resp="#P.editor-claude-a-language-model">PASSE-DIX (game of).</ab>
<ab corresp="#P.2.1" resp="#P.editor-claude-a-language-model">Two to eight people play, with three dice.</ab>
<ab corresp="#P.3.1" resp="#P.editor-claude-a-language-model">The first banker is drawn by lot; the others are the punters.</ab>
<ab corresp="#P.4.1" resp="#P.editor-claude-a-language-model">The banker throws the three dice under the funnel, where nobody sees them.</ab>
<ab corresp="#P.5.1" resp="#P.editor-claude-a-language-model">Then the punters all at once stake a sum of their choice, up to the agreed limit, on pass or on miss.</ab>
<ab corresp="#P.6.1" resp="#P.editor-claude-a-language-model">The funnel is lifted: the throw passes if it makes more than ten, and misses if it makes less than ten.</ab>
<ab corresp="#P.7.1" resp="#P.editor-claude-a-language-model">The banker pays each winner as much as he staked, and takes the losers' stakes.</ab>
<ab corresp="#P.8.1" resp="#P.editor-claude-a-language-model">When the throw misses, the bank goes to the next player.</ab>
<ab corresp="#P.10.1" resp="#P.editor-claude-a-language-model">PHARAON (game of).</ab>
<ab corresp="#P.11.1" resp="#P.editor-claude-a-language-model">Two to eight people play, with a full pack.</ab>
<ab corresp="#P.12.1" resp="#P.editor-claude-a-language-model">The first player holds the bank, and the others are the punters.</ab>
<ab corresp="#P.13.1" resp="#P.editor-claude-a-language-model">Before each turn, a punter who has nothing in play may stake a sum of his choice, up to the agreed limit, on a card, whatever its suit; or else he withdraws for the rest of the pack.</ab>
<ab corresp="#P.14.1" resp="#P.editor-claude-a-language-model">Nobody stakes on a card of which none is left to be drawn.</ab>
<ab corresp="#P.15.1" resp="#P.editor-claude-a-language-model">At each turn the banker draws two cards, the first for himself and the second for the punters.</ab>
<ab corresp="#P.16.1" resp="#P.editor-claude-a-language-model">He wins what is staked on his card, and doubles what is staked on the punters' card.</ab>
<ab corresp="#P.17.1" resp="#P.editor-claude-a-language-model">If the two cards are alike, it is a doublet: the banker takes half of the stake, and the punter takes back the other half.</ab>
<ab corresp="#P.18.1" resp="#P.editor-claude-a-language-model">The last card of the pack is void: the banker does not pay on it, and if it makes a doublet he takes the whole stake.</ab>
<ab corresp="#P.20.1" resp="#P.editor-claude-a-language-model">TREIZE (game of).</ab>
<ab corresp="#P.21.1" resp="#P.editor-claude-a-language-model">Two to eight people play, with the thirteen spades.</ab>
<ab corresp="#P.22.1" resp="#P.editor-claude-a-language-model">The first banker is drawn by lot.</ab>
<ab corresp="#P.23.1" resp="#P.editor-claude-a-language-model">Each punter lays before him a sum of his choice, up to the agreed limit.</ab>
<ab corresp="#P.24.1" resp="#P.editor-claude-a-language-model">The banker turns the cards one after another, calling ace, two, three, and so on up to the king.</ab>
<ab corresp="#P.25.1" resp="#P.editor-claude-a-language-model">If he turns the card that he calls, it is a match: he takes all the stakes, and the deal is over.</ab>
<ab corresp="#P.26.1" resp="#P.editor-claude-a-language-model">If he gets to the end without a match, he pays each as much as he staked, and gives up the bank to the next.</ab>
<ab corresp="#P.28.1" resp="#P.editor-claude-a-language-model">HER (game of).</ab>
<ab corresp="#P.29.1" resp="#P.editor-claude-a-language-model">Two play, with a full pack.</ab>
<ab corresp="#P.30.1" resp="#P.editor-claude-a-language-model">The king is the highest card and the ace the lowest; the others have their usual rank.</ab>
<ab corresp="#P.31.1" resp="#P.editor-claude-a-language-model">The second player deals first, then each in his turn.</ab>
<ab corresp="#P.32.1" resp="#P.editor-claude-a-language-model">Each puts one counter in the pool, and receives one card.</ab>
<ab corresp="#P.33.1" resp="#P.editor-claude-a-language-model">The one who does not deal may stand, or swap his card for the dealer's.</ab>
<ab corresp="#P.34.1" resp="#P.editor-claude-a-language-model">The dealer refuses only if he has a king, and then he shows it.</ab>
<ab corresp="#P.35.1" resp="#P.editor-claude-a-language-model">Next the dealer may stand, or change his card for one from the stock.</ab>
<ab corresp="#P.36.1" resp="#P.editor-claude-a-language-model">If he draws a king, he puts it back and keeps his card.</ab>
<ab corresp="#P.37.1" resp="#P.editor-claude-a-language-model">The cards are shown, and the higher wins the pool; if they are equal, the dealer wins.</ab>
<ab corresp="#P.39.1" resp="#P.editor-claude-a-language-model">PIQUET (game of).</ab>
<ab corresp="#P.40.1" resp="#P.editor-claude-a-language-model">Two play, with thirty-two cards, which in each suit are, from the strongest to the weakest, the ace, king, queen, knave, ten, nine, eight and seven.</ab>
<ab corresp="#P.41.1" resp="#P.editor-claude-a-language-model">The ace is worth eleven, the court cards ten, and the other cards what they show.</ab>
<ab corresp="#P.42.1" resp="#P.editor-claude-a-language-model">The first dealer is drawn by lot, then each deals in his turn; the other is the elder.</ab>
<ab corresp="#P.43.1" resp="#P.editor-claude-a-language-model">Each receives twelve cards, and those that are left make the talon, whose order is not disturbed.</ab>
<ab corresp="#P.44.1" resp="#P.editor-claude-a-language-model">Whoever is dealt no court card has carte blanche: he shows it, and counts ten.</ab>
<ab corresp="#P.45.1" resp="#P.editor-claude-a-language-model">The elder discards from one to five cards, and takes as many from the top of the talon.</ab>
<ab corresp="#P.46.1" resp="#P.editor-claude-a-language-model">The dealer does the same: he discards one at least, and at most as many as are left.</ab>
<ab corresp="#P.47.1" resp="#P.editor-claude-a-language-model">Then the point, the sequences and the sets are called, in that order, each player calling his best.</ab>
<ab corresp="#P.48.1" resp="#P.editor-claude-a-language-model">The one whose call is the stronger shows it, and alone counts; if they are equal, nobody counts.</ab>
<ab corresp="#P.49.1" resp="#P.editor-claude-a-language-model">The point is the suit in which one has most cards, and of equal numbers the one that is worth most; one counts one for each of its cards.</ab>
<ab corresp="#P.50.1" resp="#P.editor-claude-a-language-model">A sequence is three cards or more that follow one another in a suit; the longer wins, and of equal lengths the higher.</ab>
<ab corresp="#P.51.1" resp="#P.editor-claude-a-language-model">A sequence of three is worth three, of four four, of five fifteen, of six sixteen, of seven seventeen, and of eight eighteen.</ab>
<ab corresp="#P.52.1" resp="#P.editor-claude-a-language-model">Whoever has the best sequence counts all his others too.</ab>
<ab corresp="#P.53.1" resp="#P.editor-claude-a-language-model">Four cards alike, of the ten or above, make a quatorze, worth fourteen; three make a brelan, worth three.</ab>
<ab corresp="#P.54.1" resp="#P.editor-claude-a-language-model">A quatorze beats a brelan, and between two of a sort the higher wins; whoever has the best counts all his others too.</ab>
<ab corresp="#P.55.1" resp="#P.editor-claude-a-language-model">Whoever reaches thirty by his calls alone, before the other has counted anything, makes a repic, and counts sixty more.</ab>
<ab corresp="#P.56.1" resp="#P.editor-claude-a-language-model">The elder leads, and whoever takes a trick leads to the next.</ab>
<ab corresp="#P.57.1" resp="#P.editor-claude-a-language-model">There are no trumps, and one must follow the suit led if one can.</ab>
<ab corresp="#P.58.1" resp="#P.editor-claude-a-language-model">One counts one for each card that one leads, one for each trick taken without having led, and one more for the last trick.</ab>
<ab corresp="#P.59.1" resp="#P.editor-claude-a-language-model">Whoever reaches thirty only in play, before the other has counted anything, makes a pic, and counts thirty more.</ab>
<ab corresp="#P.60.1" resp="#P.editor-claude-a-language-model">Whoever takes more tricks than the other wins the cards, and scores ten; if he takes them all, it is a capot, and he scores forty instead of ten.</ab>
<ab corresp="#P.61.1" resp="#P.editor-claude-a-language-model">Neither the cards nor the capot counts towards a pic.</ab>
<ab corresp="#P.62.1" resp="#P.editor-claude-a-language-model">The game is a hundred points: the first to reach them, even in the middle of a deal, receives the agreed stake from the other.</ab>
<ab corresp="#P.64.1" resp="#P.editor-claude-a-language-model">TAROT (game of).</ab>
<ab corresp="#P.65.1" resp="#P.editor-claude-a-language-model">Three play, each for himself, with seventy-eight cards: four suits of fourteen, twenty-one trumps, and the fool.</ab>
<ab corresp="#P.66.1" resp="#P.editor-claude-a-language-model">In swords and batons, the king, queen, knight and knave are followed by the ten, the nine, and so on down to the ace.</ab>
<ab corresp="#P.67.1" resp="#P.editor-claude-a-language-model">In cups and coins, the low cards go the other way: the ace follows the knave, and the ten is the last.</ab>
<ab corresp="#P.68.1" resp="#P.editor-claude-a-language-model">The trumps rank by their number.</ab>
<ab corresp="#P.69.1" resp="#P.editor-claude-a-language-model">The first dealer is drawn by lot, then each deals in his turn.</ab>
<ab corresp="#P.70.1" resp="#P.editor-claude-a-language-model">Each receives twenty-five cards, and the dealer also takes the three that are left.</ab>
<ab corresp="#P.71.1" resp="#P.editor-claude-a-language-model">He discards three, one after another, which count with his tricks.</ab>
<ab corresp="#P.72.1" resp="#P.editor-claude-a-language-model">He may discard neither a king nor a bout; the bouts are the twenty-one, the one of trumps and the fool.</ab>
<ab corresp="#P.73.1" resp="#P.editor-claude-a-language-model">Whoever has the three bouts shows them, and receives five counters from each of the others.</ab>
<ab corresp="#P.74.1" resp="#P.editor-claude-a-language-model">The player after the dealer leads, and whoever takes a trick leads to the next.</ab>
<ab corresp="#P.75.1" resp="#P.editor-claude-a-language-model">One must follow the suit led; whoever has none must trump, if he has a trump.</ab>
<ab corresp="#P.76.1" resp="#P.editor-claude-a-language-model">The fool is played at any time, and excuses one from following: it takes nothing, and whoever plays it puts it with his own tricks.</ab>
<ab corresp="#P.77.1" resp="#P.editor-claude-a-language-model">If the fool is led, the next card sets the suit.</ab>
<ab corresp="#P.78.1" resp="#P.editor-claude-a-language-model">The bouts and kings are worth five, queens four, knights three, knaves two, and the other cards one.</ab>
<ab corresp="#P.79.1" resp="#P.editor-claude-a-language-model">Two thirds of a point are taken off each card, so that the whole pack makes seventy-eight.</ab>
<ab corresp="#P.80.1" resp="#P.editor-claude-a-language-model">Whoever has less than twenty-six points puts what he lacks in the pool, and whoever has more takes the excess from it.</ab>
<ab corresp="#P.82.1" resp="#P.editor-claude-a-language-model">DOMINOES (game of).</ab>
<ab corresp="#P.83.1" resp="#P.editor-claude-a-language-model">Two to four play, with twenty-eight dominoes, from the double blank to the double six.</ab>
<ab corresp="#P.84.1" resp="#P.editor-claude-a-language-model">Each takes seven, and the rest make the stock.</ab>
<ab corresp="#P.85.1" resp="#P.editor-claude-a-language-model">Who lays first is drawn by lot, and he lays whichever domino he likes.</ab>
<ab corresp="#P.86.1" resp="#P.editor-claude-a-language-model">Each in turn adds one on the left or on the right, provided that it bears the number at that end.</ab>
<ab corresp="#P.87.1" resp="#P.editor-claude-a-language-model">Whoever cannot lay draws until he can, and passes if the stock is empty.</ab>
<ab corresp="#P.88.1" resp="#P.editor-claude-a-language-model">The deal ends when a player has no more dominoes, or when all have passed.</ab>
<ab corresp="#P.89.1" resp="#P.editor-claude-a-language-model">The dominoes are shown; whoever has fewest pips left, and with equal pips fewest dominoes, scores the pips that the others have left.</ab>
<ab corresp="#P.90.1" resp="#P.editor-claude-a-language-model">If there are several such, nobody scores.</ab>
<ab corresp="#P.91.1" resp="#P.editor-claude-a-language-model">The game is a hundred points, and the winner receives one counter from each.</ab>
<ab corresp="#P.93.1" resp="#P.editor-claude-a-language-model">GOOSE (game of the).</ab>
<ab corresp="#P.94.1" resp="#P.editor-claude-a-language-model">Two to six play, with two dice, on a garden of sixty-three squares.</ab>
<ab corresp="#P.95.1" resp="#P.editor-claude-a-language-model">Each puts one counter in the pool, then in his turn throws the dice and moves his man forward by as many squares.</ab>
<ab corresp="#P.96.1" resp="#P.editor-claude-a-language-model">The first to land exactly on sixty-three wins the pool; whoever goes past that number goes back by the excess.</ab>
<ab corresp="#P.97.1" resp="#P.editor-claude-a-language-model">There are geese at nine, eighteen, twenty-seven, thirty-six, forty-five and fifty-four: one does not stop there, but goes forward again by the same number.</ab>
<ab corresp="#P.98.1" resp="#P.editor-claude-a-language-model">Whoever throws six and three from the start goes to twenty-six; if he throws five and four, he goes to fifty-three.</ab>
<ab corresp="#P.99.1" resp="#P.editor-claude-a-language-model">The bridge, at six, leads to twelve; the maze, at forty-two, leads back to thirty; death, at fifty-eight, makes one start again; and each time one pays a counter.</ab>
<ab corresp="#P.100.1" resp="#P.editor-claude-a-language-model">At the inn, which is at nineteen, one pays a counter and loses two turns.</ab>
<ab corresp="#P.101.1" resp="#P.editor-claude-a-language-model">Whoever falls into the well, at thirty-one, or the prison, at fifty-two, pays a counter, and stays there until another gets him out.</ab>
<ab corresp="#P.102.1" resp="#P.editor-claude-a-language-model">A player on whom another lands goes to the place that the other came from.</ab>
</div>
</body></text>
</TEI>
