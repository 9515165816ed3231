<!-- Clockwork, Rings and Shares: a second bounce off a rocking mirror undoes the first if an even number of
     mirrors lie between them, and the ring forgets the sliding that is left. -->
<!-- Foothold: follow each target's heading back from the ring to the rocker, and up again; each colour must come
     down that line.
     Lure: red's line crosses the first beam, so its splitter fits there, but with one reflection too few it swings
     twice as far. -->
<puzzle format="1" id="two-wrongs" title="Two Wrongs" ring="down" down="dial" requires="double-duty"
        nudge="Trace each heading back from the ring. A second bounce off the rocker can undo the first, or double it.">
  <laser x="2.77" y="6.38" angle="290" color="red green blue"/>
  <mirror id="rocker" x="11.5" y="3" angle="359.15" length="17">
    <motor turn="1.7" seconds="0.2" period="0.4"/>
  </mirror>
  <ring x="20" y="11" radius="1.9"/>
  <pit x="0" y="0" points="0,2 22,2 22,16.5 18,16.5 18,8.9 10.5,5 3.4,5 3.4,9 0,9"/>
  <wall x="16" y="1" width="32" height="2"/>
  <wall x="16" y="17.25" width="32" height="1.5"/>
  <wall x="4" y="16" width="8" height="4"/>
  <wall x="31.75" y="9.25" width="0.5" height="14.5"/>
  <wall x="6" y="15.6" angle="16" width="36" height="7"/>
  <chamber id="dial" x="26.75" y="9.25" width="9.5" height="14.5" zoom="2" ring="terminal" terminal="2.5,3">
    <target x="16.6" y="17.1" radius="0.95" needs="red"/>
    <target x="13.5" y="22.1" radius="1.1" needs="green"/>
    <target x="8.6" y="25.7" radius="1.1" needs="blue"/>
  </chamber>
  <tray>
    <mirror id="first" length="2" allow="rotate"/>
    <splitter id="red" length="2.2" reflects="red" allow="rotate"/>
    <splitter id="green" length="2.4" reflects="green" allow="rotate"/>
    <mirror id="last" length="3" allow="rotate"/>
  </tray>
  <solution>
    <move piece="first" x="5.3" y="6.6"/>
    <rotate piece="first" angle="43"/>
    <move piece="red" x="7.7" y="7.3"/>
    <rotate piece="red" angle="165.5"/>
    <move piece="green" x="12.2" y="8.5"/>
    <rotate piece="green" angle="158"/>
    <move piece="last" x="16.1" y="9.7"/>
    <rotate piece="last" angle="150.5"/>
  </solution>
</puzzle>
