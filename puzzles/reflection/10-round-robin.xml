<!-- Three mirrors share one round rail, and each starts one beam on its way and finishes another. -->
<puzzle format="1" id="round-robin" title="Round Robin" width="32" height="18" requires="double-duty" nudge="Two targets can be lit with one bounce, but not the third. Give every beam two.">
  <laser x="11.24" y="16.5" angle="270" color="red"/>
  <laser x="9.94" y="1.5" angle="30" color="cyan"/>
  <laser x="28.12" y="9" angle="150" color="yellow"/>
  <rail id="round" points="21.5,10.5 21.42,11.46 21.17,12.38 20.76,13.25 20.21,14.04 19.54,14.71 18.75,15.26 17.88,15.67 16.96,15.92 16,16
      15.04,15.92 14.12,15.67 13.25,15.26 12.46,14.71 11.79,14.04 11.24,13.25 10.83,12.38 10.58,11.46 10.5,10.5 10.58,9.54
      10.83,8.62 11.24,7.75 11.79,6.96 12.46,6.29 13.25,5.74 14.12,5.33 15.04,5.08 16,5 16.96,5.08 17.88,5.33
      18.75,5.74 19.54,6.29 20.21,6.96 20.76,7.75 21.17,8.62 21.42,9.54 21.5,10.5"/>
  <mirror id="falling" x="18.75" y="15.26" angle="135" length="1.8" allow="move" on-rail="round"/>
  <mirror id="steep" x="10.5" y="10.5" angle="75" length="1.8" allow="move" on-rail="round"/>
  <mirror id="shallow" x="18.75" y="5.74" angle="15" length="1.8" allow="move" on-rail="round"/>
  <target x="6.47" y="16" needs="red"/>
  <target x="16" y="1.9" needs="cyan"/>
  <target x="25.53" y="16" needs="yellow"/>
  <wall x="15" y="3.5" width="1" height="1"/>
  <wall x="17" y="3.5" width="1" height="1"/>
  <wall x="4" y="1.5" width="8" height="3"/>
  <wall x="2.5" y="4.5" width="5" height="3"/>
  <wall x="1" y="9" width="2" height="6"/>
  <wall x="28" y="1.5" width="8" height="3"/>
  <wall x="29.5" y="4.5" width="5" height="3"/>
  <wall x="31" y="9" width="2" height="6"/>
  <solution>
    <move piece="falling" x="11.24" y="7.75"/>
    <move piece="steep" x="20.76" y="7.75"/>
    <move piece="shallow" x="16" y="16"/>
  </solution>
</puzzle>
