<!-- Light can go through the rings again and again, and leave one colour behind on each lap. -->
<puzzle format="1" id="lap-of-honour" title="Lap of Honour" ring="terminal" terminal="17,9" nudge="Every lane points at the terminal. Send what a target does not want round again." requires="ring">
  <pit x="17" y="9" points="3.5@22.5 3.5@67.5 3.5@112.5 3.5@157.5 3.5@202.5 3.5@247.5 3.5@292.5 3.5@337.5"/>
  <pit x="25" y="3.5" width="6" height="2"/>
  <laser x="22" y="3.5" color="red green blue"/>
  <ring x="28" y="3.5"/>
  <ring x="6" y="9"/>
  <ring x="16" y="13.6"/>
  <wall x="27" y="9.7" width="3" height="0.4"/>
  <wall x="27" y="8.3" width="3" height="0.4"/>
  <wall x="8.7" y="14.6" angle="150" width="3" height="0.4"/>
  <wall x="8" y="13.4" angle="150" width="3" height="0.4"/>
  <wall x="8.7" y="3.4" angle="30" width="3" height="0.4"/>
  <wall x="8" y="4.6" angle="30" width="3" height="0.4"/>
  <target x="30" y="9" radius="0.7" needs="red"/>
  <target x="5.3" y="15.75" radius="0.7" needs="green"/>
  <target x="5.3" y="2.25" radius="0.7" needs="blue"/>
  <tray>
    <splitter id="first" angle="90" length="2" reflects="green blue" allow="rotate"/>
    <splitter id="second" angle="90" length="2" reflects="blue" allow="rotate"/>
  </tray>
  <solution>
    <move piece="first" x="24" y="9"/>
    <rotate piece="first" angle="75"/>
    <move piece="second" x="11.5" y="12.2"/>
    <rotate piece="second" angle="0"/>
  </solution>
</puzzle>
