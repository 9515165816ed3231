<!-- One concave lens straightens converging beams on their way out, and fans them on their way home. -->
<puzzle format="1" id="there-and-back" title="There and Back" intro="A concave lens bends light away from its axis." nudge="Beams that are closing in can be spread just enough to run parallel. The lens has two halves." requires="lens total-internal-reflection double-duty">
  <zone id="dock" x="27" y="9" width="9" height="16"/>
  <laser x="2.5" y="11" angle="-6" color="orange"/>
  <laser x="2.5" y="13.1" angle="-12.4" color="green"/>
  <laser x="2.5" y="15.3" angle="-19.4" color="violet"/>
  <wall x="18.5" y="9" width="7" height="0.6"/>
  <wall x="18.5" y="15.25" width="7" height="5.5"/>
  <wall x="18.5" y="2.75" width="7" height="5.5"/>
  <prism id="prism" x="27" y="12" angle="50" points="-1.3,-3.9 2.6,0 -1.3,3.9" index="1.7" dispersion="0" allow="move rotate" zone="dock"/>
  <target x="2.5" y="6.8" radius="0.7" needs="orange"/>
  <target x="2.5" y="4.5" radius="0.7" needs="green"/>
  <target x="3" y="2.6" radius="0.7" needs="violet"/>
  <lens id="lens" x="7" y="9" angle="120" length="6.8" radius="13" shape="concave" thickness="0.3" index="1.75" dispersion="0" allow="move rotate" rail="6,9 14,9"/>
  <solution>
    <rotate piece="prism" angle="0"/>
    <move piece="prism" x="25" y="9"/>
    <rotate piece="lens" angle="90"/>
    <move piece="lens" x="12.9" y="9"/>
  </solution>
</puzzle>
