<!-- Prisms and mirrors turn the beam alike, but a prism fans it and a mirror turns the fan over, so three prisms
     must open the spectrum, hold it and close it. -->
<!-- Foothold: The clear target needs violet well outside the path, so the fan has been opening for a long way, with
     violet turned to the outside.
     Lure: With the prisms in the level corners, the spectrum closes on the white target too. But red then runs
     outside, and the clear target gets no violet. -->
<puzzle format="1" id="analemma" title="Analemma" width="32" height="18" requires="dispersion" intro="Every corner takes a mirror or a prism. Either turns the beam, but only a prism spreads or gathers its colours." nudge="A prism swings violet to the inside of the bend, and each mirror swaps the sides. Where must the fan begin?">
  <sockets id="board" points="
    6.7,14.36935750346 25.3,14.36935750346
    2.9,12.17542648054 29.1,12.17542648054
    2.9,5.82457351946 29.1,5.82457351946
    6.7,3.63064249654 25.3,3.63064249654"/>
  <laser x="2.9" y="8.8" angle="270" color="white"/>
  <target x="2.9" y="10.6" radius="0.4" needs="white"/>
  <target x="30.13" y="9" radius="0.35" needs="violet" clear="true"/>
  <wall x="1.5" y="1.25" width="3" height="2.5"/>
  <wall x="1.5" y="16.75" width="3" height="2.5"/>
  <wall x="30.5" y="1.25" width="3" height="2.5"/>
  <wall x="30.5" y="16.75" width="3" height="2.5"/>
  <wall x="16" y="0.75" width="10" height="1.5"/>
  <wall x="16" y="17.25" width="10" height="1.5"/>
  <wall x="16" y="2.5" width="6" height="2"/>
  <wall x="16" y="15.5" width="6" height="2"/>
  <tray>
    <prism id="prism-1" points="-1.85,-2.136195996 1.85,-2.136195996 0,1.068097998" index="1.73205080757" dispersion="0.0075" allow="rotate" angle-step="60" sockets="board"/>
    <prism id="prism-2" points="-1.85,-2.136195996 1.85,-2.136195996 0,1.068097998" index="1.73205080757" dispersion="0.0075" allow="rotate" angle-step="60" sockets="board"/>
    <prism id="prism-3" points="-1.85,-2.136195996 1.85,-2.136195996 0,1.068097998" index="1.73205080757" dispersion="0.0075" allow="rotate" angle-step="60" sockets="board"/>
    <mirror id="mirror-1" length="3.4" allow="rotate" angle-step="60" sockets="board"/>
    <mirror id="mirror-2" length="3.4" allow="rotate" angle-step="60" sockets="board"/>
    <mirror id="mirror-3" length="3.4" allow="rotate" angle-step="60" sockets="board"/>
    <mirror id="mirror-4" length="3.4" allow="rotate" angle-step="60" sockets="board"/>
    <mirror id="mirror-5" length="3.4" allow="rotate" angle-step="60" sockets="board"/>
  </tray>
  <solution>
    <move piece="prism-1" x="2.9" y="5.82"/>
    <rotate piece="prism-1" angle="120"/>
    <move piece="prism-2" x="29.1" y="12.18"/>
    <rotate piece="prism-2" angle="300"/>
    <move piece="prism-3" x="29.1" y="5.82"/>
    <rotate piece="prism-3" angle="240"/>
    <move piece="mirror-1" x="6.7" y="3.63"/>
    <move piece="mirror-2" x="25.3" y="14.37"/>
    <move piece="mirror-3" x="25.3" y="3.63"/>
    <move piece="mirror-4" x="6.7" y="14.37"/>
    <move piece="mirror-5" x="2.9" y="12.18"/>
    <rotate piece="mirror-5" angle="60"/>
  </solution>
</puzzle>
