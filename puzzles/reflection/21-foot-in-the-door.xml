<!-- A switch holds its door only while it is lit, but light that has got through can hold the door from inside. -->
<!-- Foothold: only the splitter can light the switch while the door is shut. -->
<!-- Lure: with the splitter left at the door, the mirror is free, but it cannot see into the target's niche. -->
<puzzle format="1" id="foot-in-the-door" title="Foot in the Door" width="24" height="13.5" requires="door share prop"
        intro="A door stays open while its switch is lit."
        nudge="Half of the beam can open the door. Once light is inside, could the mirror take over the switch?">
  <laser x="2" y="3" color="green"/>
  <switch id="key" x="10" y="8.5" radius="0.9"/>
  <pit x="10" y="3" width="1" height="3"/>
  <door id="door" x="10" y="3" angle="270" wire="key"/>
  <mirror id="prop" x="21" y="3" angle="20" length="2.6" allow="rotate"/>
  <target x="15" y="11.8" radius="0.7" needs="green"/>
  <wall x="12" y="0.75" width="24" height="1.5"/>
  <wall x="10" y="6.05" width="1" height="3.1"/>
  <wall x="7" y="11.45" width="14" height="4.1"/>
  <wall x="20" y="11" width="8" height="5"/>
  <tray>
    <splitter id="share" angle="90" length="2.2" allow="rotate"/>
  </tray>
  <solution>
    <move piece="share" x="4.5" y="3"/>
    <rotate piece="share" angle="22.5"/>
    <rotate piece="prop" angle="76.7"/>
    <wait seconds="1"/>
    <move piece="share" x="15" y="3"/>
    <rotate piece="share" angle="45"/>
  </solution>
</puzzle>
