<!-- Rings, Clockwork and Shares: the planets can be lit only by light that runs round the gallery backwards, and
     one mirror at the crossing reverses a whole loop. -->
<!-- Foothold: no splitter takes violet, so it keeps its heading. That fixes where the planets must stop, and so
     where each splitter goes.
     Lure: the green splitter can stop the planets at many places, and others can then be lit, but red and violet
     miss until green is moved. -->
<puzzle format="1" id="music-of-the-spheres" title="Music of the Spheres" ring="terminal" terminal="24.5,9" requires="brake"
        nudge="Violet shows where the planets must stop. In which order must the light then meet the splitters?">
  <laser x="1.98" y="3.08" angle="15"/>
  <mirror x="15.5" y="6.7" angle="61.51" length="1.6"/>
  <mirror x="12.8" y="15" angle="144.01" length="1.6"/>
  <mirror x="4.2" y="15" angle="35.99" length="1.6"/>
  <mirror x="1.5" y="6.7" angle="107.95" length="1.6"/>
  <mirror x="8.5" y="1.6" angle="26.96" length="1.6"/>
  <splitter id="red" x="3.96" y="4.91" angle="93" length="1.6" reflects="red"/>
  <splitter id="orange" x="2.17" y="8.78" angle="58" min-angle="338" max-angle="78" length="1.6" reflects="red orange" allow="move rotate" rail="1.91,7.95 3.79,13.76"/>
  <splitter id="yellow" x="7.64" y="15" angle="176" min-angle="96" max-angle="196" length="1.6" reflects="red orange yellow" allow="move rotate" rail="5.32,15 11.68,15"/>
  <splitter id="green" x="9.36" y="15" angle="154" min-angle="74" max-angle="174" length="1.6" reflects="red orange yellow green" allow="move rotate" rail="5.32,15 11.68,15"/>
  <splitter id="cyan" x="14.96" y="8.36" angle="92" min-angle="12" max-angle="112" length="1.6" reflects="red orange yellow green cyan" allow="move rotate" rail="13.21,13.75 15.1,7.94"/>
  <splitter id="blue" x="13.75" y="6.23" angle="197" min-angle="117" max-angle="217" length="1.6" reflects="red orange yellow green cyan blue" allow="move rotate" rail="14.24,6.36 10.04,5.24"/>
  <wall x="0" y="18" angle="45" width="8" height="4.4"/>
  <wall x="0" y="0" angle="135" width="8" height="4"/>
  <wall x="16.6" y="18" angle="45" width="4.4" height="4.4"/>
  <wall x="16.6" y="0" angle="45" width="4.4" height="4.4"/>
  <wall x="32" y="18" angle="135" width="12" height="6.6"/>
  <wall x="32" y="0" angle="45" width="12" height="6.6"/>
  <ring x="8.5" y="9" radius="0.9"/>
  <wall x="16.6" y="9" width="0.6" height="18"/>
  <pit x="24.5" y="9" points="7.4@0 7.4@15 7.4@30 7.4@45 7.4@60 7.4@75 7.4@90 7.4@105 7.4@120 7.4@135 7.4@150 7.4@165 7.4@180 7.4@195 7.4@210 7.4@225 7.4@240 7.4@255 7.4@270 7.4@285 7.4@300 7.4@315 7.4@330 7.4@345"/>
  <target x="29.26" y="13.28" radius="0.6" needs="red">
    <motor turn="360" period="6" pivot="-4.76,-4.28" wire="brake" invert="true"/>
  </target>
  <target x="28.94" y="7.81" radius="0.6" needs="orange">
    <motor turn="360" period="6" pivot="-4.44,1.19" wire="brake" invert="true"/>
  </target>
  <target x="26.9" y="3.07" radius="0.6" needs="yellow">
    <motor turn="360" period="6" pivot="-2.4,5.93" wire="brake" invert="true"/>
  </target>
  <switch x="22.48" y="4.87" id="brake" radius="0.6" color="green">
    <motor turn="360" period="6" pivot="2.02,4.13" wire="brake" invert="true"/>
  </switch>
  <target x="18.32" y="7.34" radius="0.6" needs="cyan">
    <motor turn="360" period="6" pivot="6.18,1.66" wire="brake" invert="true"/>
  </target>
  <target x="21.08" y="12.08" radius="0.6" needs="blue">
    <motor turn="360" period="6" pivot="3.42,-3.08" wire="brake" invert="true"/>
  </target>
  <target x="24.5" y="13.6" radius="0.6" needs="violet">
    <motor turn="360" period="6" pivot="0,-4.6" wire="brake" invert="true"/>
  </target>
  <mirror id="turnabout" x="13.2" y="2" angle="142.5" length="1.8" allow="move" rail="13.2,2 11.32,2 8.2,5.12"/>
  <solution>
    <move piece="turnabout" x="8.5" y="4.82"/>
    <move piece="orange" x="2.75" y="10.54"/>
    <rotate piece="orange" angle="28.5"/>
    <move piece="yellow" x="6.08" y="15"/>
    <rotate piece="yellow" angle="146"/>
    <move piece="green" x="10.92" y="15"/>
    <rotate piece="green" angle="124"/>
    <move piece="cyan" x="14.25" y="10.54"/>
    <rotate piece="cyan" angle="61.5"/>
    <move piece="blue" x="12.07" y="5.78"/>
    <rotate piece="blue" angle="166.5"/>
  </solution>
</puzzle>
