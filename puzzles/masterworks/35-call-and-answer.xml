<!-- Shares, Doors and Heat: light that is sent back through a splitter leaves by its other side, so three
     splitters can serve six. -->
<!-- Foothold: three splitters make only four beams, unless each works twice; then each stands on a line from a
     switch to a target, and the brightest echo leaves the farthest one.
     Lure: with the intensifier by the laser all six get light, but the echoes are too dim: it works twice only in
     front of the mirror. -->
<puzzle format="1" id="call-and-answer" title="Call and Answer" requires="both-faces"
        nudge="Six things want light, and three splitters make only four beams. Could each one work twice?">
  <laser x="3" y="9" color="orange"/>
  <target x="4" y="16" radius="0.8" needs="orange"/>
  <switch id="north" x="16" y="16" radius="0.8"/>
  <target x="28" y="16" radius="0.8" needs="orange"/>
  <wall x="10.5" y="16.5" width="5" height="3"/>
  <wall x="21.5" y="16.5" width="5" height="3"/>
  <wall x="3.75" y="2.25" width="7.5" height="4.5"/>
  <wall x="28.25" y="2.25" width="7.5" height="4.5"/>
  <wall x="9.25" y="4.2" width="3.5" height="0.6"/>
  <wall x="22.75" y="4.2" width="3.5" height="0.6"/>
  <door id="gate" x="16" y="4.2" width="10" wire="north"/>
  <!-- The pit keeps spares out of the crypt, and out of the gate's way. -->
  <pit x="16" y="2.25" width="17" height="4.5"/>
  <target x="10" y="2" radius="0.8" needs="orange" min-intensity="6"/>
  <target x="16" y="2" radius="0.8" needs="orange" min-intensity="3"/>
  <target x="22" y="2" radius="0.8" needs="orange" min-intensity="1.5"/>
  <mirror id="echo" x="27.5" y="9" angle="30" length="2" allow="rotate"/>
  <intensifier id="boost" x="6" y="9" angle="90" length="1.6" gain="10" allow="move" rail="6,9 8,9 10,6.5 22,6.5 24,9 26,9"/>
  <zone id="nave" x="16" y="9" width="12" height="3"/>
  <tray>
    <splitter id="first" angle="90" length="1.8" allow="rotate" zone="nave"/>
    <splitter id="second" angle="90" length="1.8" allow="rotate" zone="nave"/>
    <splitter id="third" angle="90" length="1.8" allow="rotate" zone="nave"/>
  </tray>
  <solution>
    <move piece="first" x="13" y="9"/>
    <rotate piece="first" angle="71.1"/>
    <move piece="second" x="16" y="9"/>
    <rotate piece="second" angle="45"/>
    <move piece="third" x="19" y="9"/>
    <rotate piece="third" angle="18.9"/>
    <move piece="boost" x="25" y="9"/>
    <rotate piece="echo" angle="90"/>
  </solution>
</puzzle>
