<!-- Doors, Shares and Heat: each switch is the mirror image of its colour's target in one hidden line, so a single
     splitter on that line serves all four beams. -->
<!-- Foothold: a splitter sends a beam to a spot and to its image. The pairs are all alike about one line, and red
     has only one way to cross it.
     Lure: anywhere on red's beam the splitter can light red's switch and wake yellow, but off the line yellow
     would need a second splitter. -->
<puzzle format="1" id="spitting-image" title="Spitting Image" requires="double-duty"
        nudge="One splitter must serve every colour. How does each switch stand to the target of its colour?">
  <laser x="2" y="7.5" angle="315" color="red"/>
  <laser x="4.4" y="16.4" angle="270" color="yellow" wire="red-key"/>
  <laser x="16" y="2" angle="180" color="green" wire="yellow-key"/>
  <laser x="13" y="15.2" angle="180" color="cyan" wire="green-key"/>
  <mirror id="red" x="6.2" y="3.3" angle="10" length="1.8" allow="rotate"/>
  <mirror id="yellow" x="4.4" y="14" angle="45" length="1.8" allow="move rotate" rail="4.4,14.5 4.4,8"/>
  <mirror id="green" x="13.5" y="2" angle="60" length="1.8" allow="move rotate" rail="14,2 9,2"/>
  <mirror id="cyan" x="11" y="15.2" angle="120" length="1.8" allow="move rotate" rail="11.5,15.2 6,15.2"/>
  <switch id="red-key" x="28" y="7.8" radius="0.8" color="red"/>
  <switch id="yellow-key" x="21.7" y="16.3" radius="0.8" color="yellow"/>
  <switch id="green-key" x="21.5" y="3.1" radius="0.8" color="green"/>
  <target x="26" y="15.2" radius="0.8" needs="red" min-intensity="1"/>
  <target x="24.8" y="4.7" radius="0.8" needs="yellow" min-intensity="1"/>
  <target x="18.1" y="16" radius="0.8" needs="green" min-intensity="1"/>
  <target x="18.9" y="2.3" radius="0.8" needs="cyan" min-intensity="1"/>
  <target x="15.4" y="15.4" radius="0.8" needs="cyan" min-intensity="1"/>
  <wall x="32" y="0" angle="45" width="10" height="6"/>
  <wall x="32" y="18" angle="135" width="10" height="6"/>
  <wall x="0" y="0" angle="135" width="9" height="4.4"/>
  <wall x="0" y="18" angle="45" width="9" height="4.4"/>
  <tray>
    <splitter id="share" angle="90" length="2.4" allow="rotate"/>
    <intensifier id="boost" angle="90" length="6.4" allow="rotate"/>
  </tray>
  <solution>
    <rotate piece="red" angle="173"/>
    <move piece="share" x="14" y="8"/>
    <rotate piece="share" angle="15"/>
    <move piece="yellow" x="4.4" y="10.9"/>
    <rotate piece="yellow" angle="126.5"/>
    <move piece="green" x="10.9" y="2"/>
    <rotate piece="green" angle="121.5"/>
    <move piece="cyan" x="7.7" y="15.2"/>
    <rotate piece="cyan" angle="65.5"/>
    <move piece="boost" x="12.4" y="8"/>
    <rotate piece="boost" angle="105"/>
  </solution>
</puzzle>
