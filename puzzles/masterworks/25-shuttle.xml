<!-- One beam must be woven through seven lanes with only four square corners, so each large corner makes two turns, one inside the other. Joins Trapped Light and Shares. -->
<!-- Foothold: Each splitter's tilt says which way its lane must run, and a splitter of two colours must come after the one that takes the first. Two turns can share a corner only if they have the same middle.
     Lure: Starting with the nearest lane, three corners light green and blue. But red is then carried off with yellow, and one small corner cannot bring in the two lowest lanes. -->
<puzzle format="1" id="shuttle" title="Shuttle" width="32" height="18" requires="total-internal-reflection double-duty" nudge="Work out which way each lane must run. Six turns and four corners: which turns have the same middle?">
  <laser x="9.5" y="11" angle="0" color="red orange yellow green blue violet"/>
  <splitter x="11" y="3" angle="135" length="1.9" reflects="red"/>
  <target x="11" y="16.8" radius="0.7" needs="red"/>
  <splitter x="13.5" y="15" angle="45" length="1.9" reflects="green blue"/>
  <target x="13.5" y="1.2" radius="0.7" needs="blue"/>
  <splitter x="16" y="9" angle="135" length="1.9" reflects="red yellow"/>
  <target x="16" y="16.8" radius="0.7" needs="yellow"/>
  <splitter x="18.5" y="13" angle="135" length="1.9" reflects="yellow green"/>
  <target x="18.5" y="1.2" radius="0.7" needs="green"/>
  <splitter x="21" y="5" angle="45" length="1.9" reflects="red orange"/>
  <target x="21" y="16.8" radius="0.7" needs="orange"/>
  <target x="23" y="1.2" radius="0.7" needs="violet"/>
  <wall x="3.75" y="0.75" width="7.5" height="1.5"/>
  <wall x="3.75" y="17.25" width="7.5" height="1.5"/>
  <wall x="28.25" y="0.75" width="7.5" height="1.5"/>
  <wall x="28.25" y="17.25" width="7.5" height="1.5"/>
  <wall x="0.5" y="5.25" width="1" height="7.5"/>
  <wall x="0.5" y="12.75" width="1" height="7.5"/>
  <wall x="31.5" y="5.25" width="1" height="7.5"/>
  <wall x="31.5" y="12.75" width="1" height="7.5"/>
  <tray>
    <prism id="large-east" points="-1.6,-4.8 3.2,0 -1.6,4.8" dispersion="0"/>
    <prism id="small-east" points="-0.6,-1.8 1.2,0 -0.6,1.8" dispersion="0"/>
    <prism id="large-west" points="1.6,-4.8 -3.2,0 1.6,4.8" dispersion="0"/>
    <prism id="small-west" points="0.6,-1.8 -1.2,0 0.6,1.8" dispersion="0"/>
    <mirror id="last" angle="135" length="1.9"/>
  </tray>
  <solution>
    <move piece="large-east" x="26.3" y="7"/>
    <move piece="small-east" x="25.3" y="14"/>
    <move piece="large-west" x="5.7" y="11"/>
    <move piece="small-west" x="6.7" y="4"/>
    <move piece="last" x="23" y="7"/>
  </solution>
</puzzle>
