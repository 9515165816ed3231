<!-- Seven colours must change lines with six splitters, so each splitter lies along a crossing and trades its own two colours, in an order that the star decides. Joins Shares and Mirrors. -->
<!-- Foothold: Red, orange, green and blue are each named on just one splitter. So each changes once, where its own line crosses the line that ends at its target, and that tells where the other colour must be by then.
     Lure: Any splitter can shoot one of its colours straight at the target, but that lights six and leaves the seventh with no splitter. -->
<puzzle format="1" id="all-change" title="All Change" width="32" height="18" requires="double-duty" nudge="Every line ends at a target. A colour that is named on only one splitter can change lines only once.">
  <laser x="17.36" y="15.82" angle="216.74" color="red"/>
  <laser x="7.77" y="14.2" angle="290.98" color="orange"/>
  <laser x="4.87" y="8.18" angle="344" color="yellow"/>
  <laser x="10.14" y="3.31" angle="16" color="green"/>
  <laser x="19.62" y="2.19" angle="69.02" color="cyan"/>
  <laser x="26.86" y="6.69" angle="143.26" color="blue"/>
  <laser x="25.32" y="12.62" angle="180" color="violet"/>
  <target x="4.58" y="6.27" radius="0.85" needs="orange"/>
  <target x="12.63" y="1.53" radius="0.85" needs="green"/>
  <target x="22.53" y="3.11" radius="0.85" needs="violet"/>
  <target x="27.81" y="8.37" radius="0.85" needs="yellow"/>
  <target x="24.48" y="14.86" radius="0.85" needs="blue"/>
  <target x="14.08" y="16.24" radius="0.85" needs="red"/>
  <target x="5.98" y="12.62" radius="0.85" needs="cyan"/>
  <wall x="2.31" y="17.17" angle="35.5" width="8.7" height="4.1"/>
  <wall x="2.31" y="0.83" angle="144.5" width="8.7" height="4.1"/>
  <wall x="29.69" y="17.17" angle="144.5" width="8.7" height="4.1"/>
  <wall x="29.69" y="0.83" angle="35.5" width="8.7" height="4.1"/>
  <tray>
    <splitter id="orange-violet" length="2.4" reflects="orange violet" allow="rotate"/>
    <splitter id="yellow-violet" length="2.4" reflects="yellow violet" allow="rotate"/>
    <splitter id="yellow-green" length="2.4" reflects="yellow green" allow="rotate"/>
    <splitter id="cyan-blue" length="2.4" reflects="cyan blue" allow="rotate"/>
    <splitter id="cyan-violet" length="2.4" reflects="cyan violet" allow="rotate"/>
    <splitter id="red-violet" length="2.4" reflects="red violet" allow="rotate"/>
  </tray>
  <solution>
    <move piece="orange-violet" x="9.43" y="9.89"/>
    <rotate piece="orange-violet" angle="73.9"/>
    <move piece="yellow-violet" x="10.73" y="6.5"/>
    <rotate piece="yellow-violet" angle="137.5"/>
    <move piece="yellow-green" x="11.77" y="3.77"/>
    <rotate piece="yellow-green" angle="153.5"/>
    <move piece="cyan-blue" x="22.57" y="9.89"/>
    <rotate piece="cyan-blue" angle="106.1"/>
    <move piece="cyan-violet" x="18.93" y="12.62"/>
    <rotate piece="cyan-violet" angle="161.6"/>
    <move piece="red-violet" x="16" y="14.8"/>
    <rotate piece="red-violet" angle="0"/>
  </solution>
</puzzle>
